import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  inject,
  input,
  signal,
} from '@angular/core';
import { additionsTo } from '../../../engine/packs/additions';
import { EXAMPLE_CSV } from '../../../engine/packs/export-pack';
import { Imported, importPack } from '../../../engine/packs/import-pack';
import { LIMITS } from '../../../engine/packs/pack';
import { PacksService, SaveOutcome, wasMade } from '../../data/packs/packs.service';
import { download } from '../../shared/download';
import { ComposerLoadingComponent } from '../composer/composer-loading.component';
import { ComposerService } from '../composer/composer.service';
import { describeAdditions, describeOutcome, puzzlesAndPrizes } from '../outcomes';

const ROWS_BETWEEN_PAUSES = 50;

interface Stored {
  readonly message: string;
  /** Whether all that was read is now in storage. */
  readonly whole: boolean;
}

/** Reads a file or a pasted list into a new pack, or into the pack given. */
@Component({
  selector: 'app-importer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ComposerLoadingComponent],
  templateUrl: './importer.component.html',
  styleUrl: './importer.component.scss',
  host: { class: 'panel' },
})
export class ImporterComponent {
  readonly packId = input<string>();

  private readonly composer = inject(ComposerService);
  private readonly packs = inject(PacksService);
  private running?: AbortController;

  /** From 0 to 1 while an import runs. */
  protected readonly progress = signal<number | null>(null);
  protected readonly outcome = signal('');
  protected readonly problems = signal<Imported['problems']>([]);

  constructor() {
    inject(DestroyRef).onDestroy(() => this.cancel());
  }

  protected async readFile(picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    if (!file) return;
    // One byte over the limit is enough to have it refused, without reading a huge file.
    const bytes = file.slice(0, LIMITS.fileBytes + 1).arrayBuffer();
    await this.run(
      bytes.then((buffer) => new Uint8Array(buffer)),
      file.name.replace(/\.\w+$/, ''),
    );
    picker.value = '';
  }

  protected async readPasted(box: HTMLTextAreaElement): Promise<void> {
    const clean = await this.run(box.value, '');
    // Left in the box otherwise, so that what was left out can be mended or taken elsewhere.
    if (clean) box.value = '';
  }

  protected cancel(): void {
    this.running?.abort();
  }

  protected downloadExample(): void {
    download('example-pack', 'csv', new Blob([EXAMPLE_CSV], { type: 'text/csv' }));
  }

  /** True if every line was read and found room. */
  private async run(source: Promise<Uint8Array> | string, fallbackName: string): Promise<boolean> {
    if (this.running) return false;
    const { signal: aborted } = (this.running = new AbortController());
    this.progress.set(0);
    this.outcome.set('');
    this.problems.set([]);
    try {
      const imported = await importPack(await source, {
        vocabulary: await this.composer.vocabulary(),
        compose: (phrase) => this.composer.compose(phrase),
        onProgress: (done, total) => this.showProgress(done, total),
        signal: aborted,
      });
      this.problems.set(imported.problems);
      const { message, whole } = this.store(imported, fallbackName);
      this.outcome.set(message);
      return whole && imported.problems.length === 0;
    } catch (error) {
      const cause = aborted.aborted ? 'Cancelled.' : (error as Error).message;
      this.outcome.set(`${cause} Nothing was changed.`);
      return false;
    } finally {
      this.running = undefined;
      this.progress.set(null);
    }
  }

  private async showProgress(done: number, total: number): Promise<void> {
    this.progress.set(done / total);
    // Lets the page paint and a cancel arrive, even when no row waits for anything.
    if (done % ROWS_BETWEEN_PAUSES === 0) await new Promise((resume) => setTimeout(resume));
  }

  private store({ name, puzzles, prizes }: Imported, fallbackName: string): Stored {
    const contents = puzzlesAndPrizes(puzzles.length, prizes.length);
    if (!contents) return { message: 'Nothing was imported.', whole: false };
    const id = this.packId();
    if (!id) {
      const { outcome } = this.packs.create({ name: name || fallbackName, puzzles, prizes });
      return stored(outcome, `Made a pack of ${contents}.`);
    }
    const pack = this.packs.find(id);
    if (!pack) return stored('pack-gone', '');
    const additions = additionsTo(pack, { puzzles, prizes });
    const outcome = this.packs.addMissing(id, { puzzles, prizes });
    const unfitted = additions.puzzles.unfitted + additions.prizes.unfitted;
    return stored(outcome, describeAdditions(additions), unfitted === 0);
  }
}

/** The counts are worth having even when the pack lasts only for this visit. */
function stored(outcome: SaveOutcome, counts: string, allFitted = true): Stored {
  const message = `${wasMade(outcome) ? counts : ''} ${describeOutcome(outcome)}`.trim();
  return { message, whole: allFitted && outcome === 'saved' };
}
