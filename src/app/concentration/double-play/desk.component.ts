import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { DoublePlayIntent } from '../../../engine/game/double-play';
import { AnswerCard } from '../../../engine/packs/answer-card';
import { LiveDoublePlay } from '../../live-game/live-bonus-round';
import { toggleFullScreen } from '../../shared/screen';
import { ChoiceComponent } from '../../shared/ui/choice.component';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { isShortcut } from '../../shared/ui/grid-keys';
import { keepFocus } from '../../shared/ui/keep-focus';
import { CLOCK_CHOICES } from '../bonus/bonus-clock.component';
import { liftAboveKeyboard } from '../console/lift-above-keyboard';
import { CardDialogComponent } from '../host/card-dialog.component';
import { PeekDirective } from '../host/peek.directive';
import { DoublePlayDirector } from './double-play-director.service';

const START = { type: 'start' } as const;
const SOLVE = { type: 'solve' } as const;
const RIGHT = { type: 'rule', right: true } as const;
const WRONG = { type: 'rule', right: false } as const;

/** As on the main stage. A presentation clicker sends Page Down and Page Up. */
const HOST_KEYS: Partial<Record<string, Partial<Record<string, DoublePlayIntent>>>> = {
  ready: { G: START, PAGEDOWN: START },
  paused: { G: START, PAGEDOWN: START },
  call: { S: SOLVE, PAGEDOWN: SOLVE },
  answering: {
    R: RIGHT,
    PAGEDOWN: RIGHT,
    W: WRONG,
    PAGEUP: WRONG,
    BACKSPACE: START,
    ESCAPE: START,
    B: START,
    '.': START,
  },
};

/** The announcer's line, and the controls of the player or the host. */
@Component({
  selector: 'app-double-play-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CardDialogComponent, ChoiceComponent, ConfirmComponent, PeekDirective],
  host: {
    '[style.translate]': 'lift() ? "0 -" + lift() + "px" : null',
    '(document:keydown)': 'onHostKey($event)',
    '(document:keyup)': 'peeking.set(false)',
    '(window:blur)': 'peeking.set(false)',
  },
  templateUrl: './desk.component.html',
  styleUrl: './desk.component.scss',
})
export class DoublePlayDeskComponent {
  readonly nextLabel = input.required<string>();
  readonly continued = output();

  private readonly changes = inject(ChangeDetectorRef);
  private readonly box = viewChild<ElementRef<HTMLInputElement>>('box');
  private readonly main = viewChild<ElementRef<HTMLElement>>('main');

  protected readonly live = inject(LiveDoublePlay);
  protected readonly director = inject(DoublePlayDirector);
  protected readonly clocks = CLOCK_CHOICES;
  protected readonly answering = computed(() => this.director.view()?.phase === 'answering');
  protected readonly hosted = computed(() => !!this.director.view()?.hosted);
  protected readonly givingUp = signal(false);
  /** Set while their code is on show. */
  protected readonly cards = signal<readonly AnswerCard[] | null>(null);
  protected readonly lift = liftAboveKeyboard(this.answering);
  protected readonly peeking = linkedSignal({ source: this.answering, computation: () => false });
  /** The answer, for as long as the host holds Peek. */
  protected readonly peeked = computed(() => (this.peeking() ? this.live.peek() : null));

  constructor() {
    keepFocus(
      () => `${this.director.scene().phase} ${this.answering()}`,
      (_, { arrived, lost }) => {
        if (arrived || lost) (this.box() ?? this.main())?.nativeElement.focus();
      },
    );
  }

  protected solve(event: Event): void {
    event.preventDefault();
    const box = this.box()?.nativeElement;
    const text = box?.value.trim();
    // Emptied, so that a second Enter does not spend the second try on the same words.
    if (box) box.value = '';
    if (text) this.live.send({ type: 'guess', text });
    else if (!this.answering()) this.live.send({ type: 'solve' });
    // A phone raises its keyboard only for a box that is focused during the tap.
    this.changes.detectChanges();
    this.box()?.nativeElement.focus();
  }

  protected showCards(): void {
    this.cards.set(this.live.answerCards?.() ?? null);
  }

  protected onHostKey(event: KeyboardEvent): void {
    if (!this.hosted() || !this.live.mayAct() || !isShortcut(event)) return;
    const key = event.key.toUpperCase();
    const moment = this.answering() ? 'answering' : this.director.scene().phase;
    const intent = HOST_KEYS[moment]?.[key];
    if (intent) this.live.send(intent);
    else if (key === 'K') this.peeking.set(true);
    else if (key === 'A') this.showCards();
    else if (key === 'F') toggleFullScreen();
    else if (moment === 'over' && (key === 'G' || key === 'PAGEDOWN')) this.goOn();
    else return;
    event.preventDefault();
  }

  private goOn(): void {
    if (this.director.scene().celebrating) this.director.skipCelebration();
    else this.continued.emit();
  }
}
