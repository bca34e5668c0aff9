import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  input,
  linkedSignal,
  output,
  viewChild,
} from '@angular/core';
import { rulesetOf } from '../../../engine/rounds/wall/rulesets/rulesets';
import { Intent } from '../../../engine/rounds/wall/state';
import { Seat } from '../../../engine/seats';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';
import { POWERS } from '../../live-game/powers';
import { FinaleComponent } from '../finale/finale.component';
import { Scene, usableToken } from '../wall/scene';
import { BUZZER_KEYS } from '../wall/seats';
import { liftAboveKeyboard } from './lift-above-keyboard';

/** Milliseconds after a buzz in which a rival's late key, or a bounce, may still come. */
const LATE_BUZZ = 300;
const ONLY_BUZZER_KEYS = new RegExp(`^[${BUZZER_KEYS}]+$`, 'i');

/** The desk under the board: the host's words, the answer box and the buttons. */
@Component({
  selector: 'app-console',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FinaleComponent],
  host: { '[style.translate]': 'lift() ? "0 -" + lift() + "px" : null' },
  templateUrl: './console.component.html',
  styleUrl: './console.component.scss',
})
export class ConsoleComponent {
  readonly scene = input.required<Scene>();
  readonly nextLabel = input.required<string>();
  /** The content takes the place of the controls. */
  readonly hosted = input(false);
  /** The seat whose buzz has opened the box. */
  readonly buzzed = input.required<Seat | null>();
  readonly speedLabel = input.required<string>();
  readonly sent = output<Intent>();
  readonly speedAsked = output();
  readonly guessed = output<string>();
  readonly passed = output();
  readonly continued = output();

  private readonly changes = inject(ChangeDetectorRef);
  private readonly box = viewChild<ElementRef<HTMLInputElement>>('box');

  protected readonly pictures = inject(PrizePicturesService);
  protected readonly may = inject(POWERS);
  protected readonly offersSpeed = computed(
    () => rulesetOf(this.scene()).speedRounds && this.may('speed-round'),
  );
  protected readonly lastChance = computed(() => {
    const { phase, unmatched } = this.scene();
    return phase === 'speed' && !unmatched;
  });
  protected readonly usable = computed(() => usableToken(this.scene()));
  protected readonly maySolve = computed(
    () => this.buzzed() !== null || (this.scene().mayGuess && !this.waiting()),
  );
  protected readonly mayPass = computed(() => this.scene().mayPass && !this.waiting());
  private readonly waiting = computed(() => this.scene().phase === 'wait');

  /** The box opens at a buzz, and shuts when the chance to guess has gone. */
  protected readonly solving = linkedSignal({
    source: () => [this.maySolve(), this.buzzed()],
    computation: () => this.buzzed() !== null,
  });

  /** Pixels that the desk rises by, to stay above an on-screen keyboard. */
  protected readonly lift = liftAboveKeyboard(this.solving);

  constructor() {
    effect((onCleanup) => {
      const box = this.box()?.nativeElement;
      if (!box || this.buzzed() === null) return;
      box.focus();
      const tidying = setTimeout(() => {
        if (ONLY_BUZZER_KEYS.test(box.value)) box.value = '';
      }, LATE_BUZZ);
      onCleanup(() => clearTimeout(tidying));
    });
  }

  protected solve(): void {
    if (!this.maySolve()) return;
    this.solving.set(true);
    // A phone raises its keyboard only for a focus given during the tap.
    this.changes.detectChanges();
    const box = this.box()?.nativeElement;
    if (!box) return;
    const guess = box.value.trim();
    box.value = '';
    box.focus();
    if (guess) this.guessed.emit(guess);
  }
}
