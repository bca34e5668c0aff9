import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  input,
  output,
  untracked,
} from '@angular/core';
import { Solution, readingOf } from '../../../engine/rebus/secret-rebus';
import { Timeline } from '../../shared/timeline';
import { Sounding, soundingBeats } from './sounding-beats';
import { SoundsComponent } from './sounds.component';

type Scene = Sounding & { readonly isOver: boolean };

const FINISHED: Scene = { finale: 'answer', spotlight: null, isOver: true };

/** Sounds a rebus out by itself: clue by clue, then the answer, then its meaning. */
@Component({
  selector: 'app-sounding-out',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [SoundsComponent],
  styleUrl: './sounding-out.component.scss',
  host: { '[class.over]': 'scene().isOver' },
  template: `
    <app-sounds
      [solution]="solution()"
      [apart]="scene().finale === 'sounds'"
      [spotlight]="scene().spotlight"
    />
    <p class="reading" aria-hidden="true" [style.--length]="reading().length">{{ reading() }}</p>
    @if (meaning(); as meaning) {
      <p
        class="meaning"
        dir="auto"
        data-meaning
        [attr.lang]="meaningLanguage()"
        [style.--length]="meaning.length"
        [textContent]="meaning"
      ></p>
    }
  `,
})
export class SoundingOutComponent {
  readonly solution = input.required<Solution>();
  readonly meaning = input<string | null>();
  /** Shows the end at once, in silence. */
  readonly finished = input(false);
  /** Milliseconds to wait first, while the wall is still turning. */
  readonly delay = input(0);
  readonly sounded = output();

  private readonly timeline = new Timeline(FINISHED);
  protected readonly scene = this.timeline.scene;
  protected readonly reading = computed(() => readingOf(this.solution().clues));
  protected readonly meaningLanguage = computed(
    () => this.solution().meaningLanguage ?? this.solution().language,
  );

  /** For the board: the box of the clue that is being sounded out. */
  readonly spotlights = computed(() => {
    const { spotlight } = this.scene();
    return spotlight === null
      ? []
      : this.solution()
          .clues.slice(spotlight, spotlight + 1)
          .map(({ box }) => box);
  });

  constructor() {
    // Every view brings a new copy of its solution, which must not start it again.
    const answer = computed(() => this.solution().answer);
    effect(() => {
      answer();
      const finished = this.finished();
      untracked(() => (finished ? this.timeline.play([{ show: () => FINISHED }]) : this.play()));
    });
  }

  private play(): void {
    const text = this.meaning();
    this.timeline.play(
      [
        { show: () => ({ finale: 'sounds', spotlight: null, isOver: false }), hold: this.delay() },
        ...soundingBeats(this.solution()),
        {
          show: () => FINISHED,
          speak: text ? [{ text, language: this.meaningLanguage() }] : undefined,
        },
      ],
      () => this.sounded.emit(),
    );
  }
}
