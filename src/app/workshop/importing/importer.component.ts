import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';
import { additionsTo } from '../../../engine/packs/additions';
import { Choices } from '../../../engine/packs/choices';
import { EXAMPLE_CSV } from '../../../engine/packs/export-pack';
import { Imported, importPack } from '../../../engine/packs/import-pack';
import type { Source } from '../../../engine/packs/open-source';
import { LIMITS } from '../../../engine/packs/pack';
import type { Plan } from '../../../engine/packs/plan-import';
import { ReaderService } from '../../data/files/reader.service';
import { PacksService, SaveOutcome, wasMade } from '../../data/packs/packs.service';
import { download } from '../../shared/download';
import { ComposerLoadingComponent } from '../composer/composer-loading.component';
import { ComposerService } from '../composer/composer.service';
import { describeAdditions, describeOutcome, puzzlesAndPrizes } from '../outcomes';
import { ImportPreviewComponent } from './import-preview.component';

const ROWS_BETWEEN_PAUSES = 50;

interface Stored {
  readonly message: string;
  /** Whether all that was read is now in storage. */
  readonly whole: boolean;
}

/** Shows how a file or a pasted list is read, then saves it as a new pack or into the pack given. */
@Component({
  selector: 'app-importer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ComposerLoadingComponent, ImportPreviewComponent],
  templateUrl: './importer.component.html',
  styleUrl: './importer.component.scss',
  host: {
    class: 'panel',
    '[class.dropping]': 'dropping()',
    '[class.previewing]': 'plan()',
    '(dragover)': 'dragOver($event)',
    '(dragleave)': 'dropping.set(false)',
    '(drop)': 'drop($event)',
  },
})
export class ImporterComponent {
  readonly packId = input<string>();

  private readonly composer = inject(ComposerService);
  private readonly packs = inject(PacksService);
  private readonly files = inject(ReaderService);
  private readonly injector = inject(Injector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly box = viewChild.required<ElementRef<HTMLTextAreaElement>>('box');
  private running?: AbortController;
  /** What is previewed. `fileName` is absent for pasted text. */
  private opened?: { readonly source: Promise<Source>; readonly fileName?: string };

  protected readonly plan = signal<Plan | null>(null);
  protected readonly contents = computed(() =>
    puzzlesAndPrizes(this.plan()?.puzzles.length ?? 0, this.plan()?.prizes.length ?? 0),
  );
  protected readonly dropping = signal(false);
  protected readonly reading = signal(false);
  protected readonly saving = signal(false);
  /** From 0 to 1. */
  protected readonly progress = signal(0);
  protected readonly outcome = signal('');
  protected readonly problems = signal<Imported['problems']>([]);

  constructor() {
    inject(DestroyRef).onDestroy(() => this.running?.abort());
  }

  protected readPasted(): void {
    void this.open(this.box().nativeElement.value);
  }

  protected async readChosen(picker: HTMLInputElement): Promise<void> {
    await this.readFile(picker.files?.[0]);
    picker.value = '';
  }

  protected dragOver(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    this.dropping.set(true);
  }

  protected drop(event: DragEvent): void {
    this.dropping.set(false);
    const files = event.dataTransfer?.files;
    if (!files?.length) return;
    event.preventDefault();
    if (files.length > 1) this.outcome.set('Drop one file at a time. Nothing was changed.');
    else void this.readFile(files[0]);
  }

  /** Reads the same source again. Only the latest choice is shown. */
  protected async choose(chosen: Partial<Choices>): Promise<void> {
    const source = this.opened?.source;
    if (!source) return;
    const { signal: aborted } = this.begin();
    this.reading.set(true);
    try {
      const [opened, vocabulary] = await Promise.all([source, this.composer.vocabulary()]);
      const plan = await this.files.ask((reader) => reader.planImport(opened, vocabulary, chosen));
      if (aborted.aborted) return;
      const unread = !plan.table && plan.puzzles.length + plan.prizes.length === 0;
      if (unread) this.report('Nothing was imported.', plan.problems);
      else this.plan.set(plan);
    } catch (error) {
      if (!aborted.aborted) this.report(`${(error as Error).message} Nothing was changed.`);
    }
    if (!aborted.aborted) this.reading.set(false);
  }

  protected async save(plan: Plan): Promise<void> {
    if (this.reading() || this.saving()) return;
    const { signal: aborted } = this.begin();
    this.progress.set(0);
    this.saving.set(true);
    const imported = await importPack(plan, {
      compose: (phrase) => this.composer.compose(phrase),
      onProgress: (done, total) => this.showProgress(done, total),
      signal: aborted,
    }).catch(() => null);
    this.saving.set(false);
    if (!imported) return;
    const fileName = this.opened?.fileName;
    const { message, whole } = this.store(imported, fileName ?? '');
    // Left in the box otherwise, so that what was left out can be mended or taken elsewhere.
    if (whole && !fileName && imported.problems.length === 0) this.box().nativeElement.value = '';
    this.plan.set(null);
    this.report(message, imported.problems);
  }

  protected cancel(): void {
    this.begin();
    this.reading.set(false);
    this.report('Cancelled. Nothing was changed.');
  }

  protected close(): void {
    this.begin();
    this.reading.set(false);
    this.plan.set(null);
    this.focus('textarea');
  }

  protected downloadExample(): void {
    download('example-pack', 'csv', new Blob([EXAMPLE_CSV], { type: 'text/csv' }));
  }

  private async readFile(file?: File): Promise<void> {
    if (!file) return;
    // One byte over the limit is enough to have it refused, without reading a huge file.
    const bytes = file.slice(0, LIMITS.fileBytes + 1).arrayBuffer();
    await this.open(
      bytes.then((buffer) => new Uint8Array(buffer)),
      file.name.replace(/\.\w+$/, '') || file.name,
    );
  }

  private async open(given: Promise<Uint8Array> | string, fileName?: string): Promise<void> {
    if (this.saving()) return;
    const source = Promise.resolve(given).then((read) =>
      this.files.ask<Source>((reader) => reader.openSource(read)),
    );
    this.opened = { source, fileName };
    this.plan.set(null);
    await this.choose({});
    if (this.plan()) this.focus('h3');
  }

  /** Ends whatever was under way. */
  private begin(): AbortController {
    this.running?.abort();
    this.outcome.set('');
    this.problems.set([]);
    return (this.running = new AbortController());
  }

  private report(outcome: string, problems: Imported['problems'] = []): void {
    this.outcome.set(outcome);
    this.problems.set(problems);
    this.focus(':scope > [role="status"]');
  }

  /** The button that was pressed has gone by then. */
  private focus(selector: string): void {
    afterNextRender(() => this.host.querySelector<HTMLElement>(selector)?.focus(), {
      injector: this.injector,
    });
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
