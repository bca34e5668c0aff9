import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  linkedSignal,
  signal,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { of, switchMap } from 'rxjs';
import { LIMITS, PackPuzzle } from '../../../engine/packs/pack';
import { drawingFault } from '../../../engine/rebus/drawing-fault';
import { Candidate } from '../../../engine/rebus/composer/compose';
import { formatRebus, readRebus } from '../../../engine/rebus/notation';
import { plainWords } from '../../../engine/rebus/words';
import { RebusImageComponent } from '../../concentration/rebus/rebus-image.component';
import { DRAFT, standingWordings } from '../../data/draft';
import { ComposerLoadingComponent } from '../composer/composer-loading.component';
import { ComposerService } from '../composer/composer.service';
import { CluePickerComponent } from './clue-picker.component';
import { DraftService } from './draft.service';
import { FinishComponent } from './finish.component';
import { PreviewComponent } from './preview.component';

interface Advice {
  readonly rebus: string;
  readonly notes: readonly string[];
  /** The indices of the clues that strain. */
  readonly strained: readonly number[];
  readonly fairer?: string;
}

@Component({
  selector: 'app-editor',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CluePickerComponent,
    ComposerLoadingComponent,
    FinishComponent,
    PreviewComponent,
    RebusImageComponent,
  ],
  templateUrl: './editor.component.html',
  styleUrl: './editor.component.scss',
})
export class EditorComponent {
  private readonly composer = inject(ComposerService);
  protected readonly draft = inject(DraftService);

  protected readonly limits = LIMITS;
  protected readonly candidates = signal<readonly Candidate[]>([]);
  protected readonly composeError = signal('');

  protected readonly answer = computed(() => this.draft.current().answer.trim());
  private readonly notation = computed(() => this.draft.current().rebus.trim());
  // Asks again as the dictionary arrives, in case the first request found no connection.
  private readonly vocabulary = toSignal(
    toObservable(this.composer.progress).pipe(
      switchMap(() => this.composer.vocabulary().catch(() => null)),
    ),
  );

  protected readonly fault = computed(() => {
    const vocabulary = this.vocabulary();
    return vocabulary && this.notation() ? drawingFault(this.notation(), vocabulary) : null;
  });

  /** The last notation that could be drawn, so that the preview holds still through half-typed clues. */
  protected readonly drawn = linkedSignal<string | null, string>({
    source: () => (this.vocabulary() && !this.fault() ? this.notation() : null),
    computation: (notation, previous) => notation ?? previous?.value ?? '',
  });

  protected readonly selected = signal<number | null>(null);

  /** The last advice stays up until the next is ready, so that it does not flicker with each key. */
  protected readonly advice = toSignal(
    toObservable(computed(() => [this.answer(), this.drawn()])).pipe(
      switchMap(([answer, rebus]) =>
        answer && rebus ? this.adviceOn(answer, rebus).catch(() => null) : of(null),
      ),
    ),
  );

  /** Marks belong to one rebus, and must not fall on the next while its advice is awaited. */
  protected readonly marked = computed(() => {
    const advice = this.advice();
    return advice?.rebus === this.drawn() ? advice : null;
  });

  /** Null until there is something that can be played. */
  protected readonly puzzle = computed((): PackPuzzle | null => {
    const draft = this.draft.current();
    if (!this.drawn() || this.fault() || plainWords(this.answer()).length === 0) return null;
    const rebus = formatRebus(readRebus(this.drawn()));
    return {
      answer: this.answer(),
      rebus,
      category: draft.category.trim(),
      accepted: standingWordings(draft),
    };
  });

  protected async compose(): Promise<void> {
    const phrase = this.answer();
    const composed = await this.composer
      .compose(phrase)
      .catch((error: Error) => ({ ok: false, error: error.message }) as const);
    if (phrase !== this.answer()) return;
    this.composeError.set(composed.ok ? '' : composed.error);
    this.candidates.set(composed.ok ? composed.candidates : []);
    if (!composed.ok) return;
    this.selected.set(null);
    this.draft.change({ rebus: composed.candidates[0].rebus });
  }

  protected use(rebus: string): void {
    this.selected.set(null);
    this.draft.change({ rebus });
  }

  protected startAfresh(): void {
    this.selected.set(null);
    this.candidates.set([]);
    this.draft.change(DRAFT.initial);
  }

  private async adviceOn(answer: string, rebus: string): Promise<Advice> {
    const [problems, review] = await Promise.all([
      this.composer.advise(answer, rebus),
      this.composer.review(answer, rebus),
    ]);
    const notes = new Set([...review.marks.map(({ message }) => message), ...problems]);
    const strained = review.marks.flatMap(({ clue }) => clue ?? []);
    return { rebus, notes: [...notes], strained, fairer: review.fairer };
  }
}
