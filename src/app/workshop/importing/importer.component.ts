import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { additionsTo } from '../../../engine/packs/additions';
import { ImportChoices } from '../../../engine/packs/import/choices';
import { Decisions } from '../../../engine/packs/import/doubts/doubt';
import { EXAMPLE_CSV } from '../../../engine/packs/files/export-pack';
import { Imported, importPack } from '../../../engine/packs/import/import-pack';
import type { Source } from '../../../engine/packs/import/open-source';
import { LIMITS } from '../../../engine/packs/pack';
import type { Plan } from '../../../engine/packs/import/plan-import';
import { problemWords } from '../../../words/import';
import { counted } from '../../../words/wording';
import { ReaderService } from '../../data/files/reader.service';
import { LibraryService } from '../../data/library/library.service';
import { PacksService, SaveOutcome, wasMade } from '../../data/packs/packs.service';
import { download } from '../../shared/download';
import { ComposerLoadingComponent } from '../composer/composer-loading.component';
import { ComposerService } from '../composer/composer.service';
import { describeAdditions, describeOutcome, puzzlesAndPrizes } from '../outcomes';
import { UnsavedService } from '../unsaved.service';
import { ImportPreviewComponent } from './import-preview.component';

const ROWS_BETWEEN_PAUSES = 50;

/** What is previewed, and what has been chosen for it so far. */
interface Opened {
  readonly source: Promise<Source>;
  /** Absent for pasted text. */
  readonly file?: File;
  readonly choices: Partial<ImportChoices>;
}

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
  private readonly library = inject(LibraryService);
  private readonly packs = inject(PacksService);
  private readonly files = inject(ReaderService);
  private readonly injector = inject(Injector);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly unsaved = inject(UnsavedService);
  private readonly place = computed(() => this.packId() ?? '');
  private running?: AbortController;
  private opened?: Opened;
  private rereading?: Promise<void>;

  /** Not read back from storage as it changes, or another tab's list would replace this one. */
  protected readonly list = signal('');
  protected readonly plan = signal<Plan | null>(null);
  protected readonly contents = computed(() =>
    puzzlesAndPrizes(this.plan()?.puzzles.length ?? 0, this.plan()?.prizes.length ?? 0),
  );
  protected readonly undecided = computed(() => {
    const count = this.plan()?.doubts.filter(({ decision }) => !decision).length;
    return count ? counted(count, 'line') : '';
  });
  protected readonly dropping = signal(false);
  protected readonly reading = signal(false);
  protected readonly saving = signal(false);
  /** From 0 to 1. */
  protected readonly progress = signal(0);
  protected readonly outcome = signal('');
  protected readonly problems = signal<Imported['problems']>([]);
  protected readonly problemWords = problemWords;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.running?.abort());
    effect(() => {
      const place = this.place();
      untracked(() => this.resume(place));
    });
  }

  protected type(list: string): void {
    this.list.set(list);
    this.unsaved.keep(this.place(), { list, preview: undefined });
  }

  protected readPasted(list: string): void {
    this.type(list);
    void this.open(list, {});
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

  /** The encoding and the decisions outlast a change of layout. */
  protected relayOut(layout: Partial<ImportChoices>): void {
    const { encoding, decisions } = this.opened?.choices ?? {};
    this.rereading = this.read({ encoding, decisions, ...layout });
  }

  protected decide(made: Decisions): void {
    const choices = this.opened?.choices;
    this.rereading = this.read({ ...choices, decisions: { ...choices?.decisions, ...made } });
  }

  /** Reads the same source again. Only the latest choices are shown. */
  private async read(choices: Partial<ImportChoices>): Promise<void> {
    if (!this.opened) return;
    const { source, file } = (this.opened = { ...this.opened, choices });
    const { signal: aborted } = this.begin();
    this.reading.set(true);
    try {
      const [opened, vocabulary, everyday] = await Promise.all([
        source,
        this.composer.vocabulary(),
        this.library.everydayWords(),
      ]);
      const plan = await this.files.ask((reader) =>
        reader.planImport(opened, vocabulary, choices, everyday),
      );
      if (aborted.aborted) return;
      const hasContents = plan.puzzles.length + plan.prizes.length + plan.doubts.length > 0;
      if (plan.table || plan.encoding || hasContents || this.plan()) {
        this.plan.set(plan);
        this.unsaved.keep(this.place(), {
          list: this.list(),
          preview: { file: file && markOf(file), choices },
        });
      } else this.report('Nothing was imported.', plan.problems);
    } catch (error) {
      if (!aborted.aborted) this.report(`${(error as Error).message} Nothing was changed.`);
    }
    if (!aborted.aborted) this.reading.set(false);
  }

  /** A press that follows close on a choice saves what that choice makes. */
  protected async save(): Promise<void> {
    if (this.reading()) await this.rereading;
    const plan = this.plan();
    if (!plan || this.reading() || this.saving()) return;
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
    const file = this.opened?.file;
    const fileName = file?.name.replace(/(?<=.)\.\w+$/, '') ?? '';
    const { message, whole } = this.store(imported, fileName);
    // Left in the box otherwise, so that what was left out can be mended or taken elsewhere.
    this.type(whole && !file && imported.problems.length === 0 ? '' : this.list());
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
    this.unsaved.keep(this.place(), { preview: undefined });
    this.focus('textarea');
  }

  protected downloadExample(): void {
    download('example-pack', 'csv', new Blob([EXAMPLE_CSV], { type: 'text/csv' }));
  }

  /** Opens the preview that a reload closed. A file's opens when that file is chosen again. */
  private resume(place: string): void {
    const { list = '', preview } = this.unsaved.at(place);
    this.list.set(list);
    this.begin();
    this.reading.set(false);
    this.plan.set(null);
    if (list && preview && !preview.file) void this.open(list, preview.choices);
  }

  private async readFile(file?: File): Promise<void> {
    if (!file) return;
    const { preview } = this.unsaved.at(this.place());
    await this.open(file, preview?.file === markOf(file) ? preview.choices : {});
  }

  private async open(given: File | string, choices: Partial<ImportChoices>): Promise<void> {
    if (this.saving()) return;
    const source = contentsOf(given).then((contents) =>
      this.files.ask<Source>((reader) => reader.openSource(contents)),
    );
    this.opened = { source, choices, ...(typeof given !== 'string' && { file: given }) };
    this.plan.set(null);
    await this.read(choices);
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

async function contentsOf(given: File | string): Promise<Uint8Array | string> {
  // One byte over the limit is enough to have it refused, without reading a huge file.
  return typeof given === 'string'
    ? given
    : new Uint8Array(await given.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
}

function markOf({ name, size, lastModified }: File): string {
  return `${name} ${size} ${lastModified}`;
}

/** The counts are worth having even when the pack lasts only for this visit. */
function stored(outcome: SaveOutcome, counts: string, allFitted = true): Stored {
  const message = `${wasMade(outcome) ? counts : ''} ${describeOutcome(outcome)}`.trim();
  return { message, whole: allFitted && outcome === 'saved' };
}
