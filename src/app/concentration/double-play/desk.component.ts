import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { DoublePlay } from '../../../engine/rounds/double-play/double-play';
import { GameHost } from '../../live-game/game-host';
import { POWERS } from '../../live-game/powers';
import { toggleFullScreen } from '../../shared/screen';
import { ChoiceComponent } from '../../shared/ui/choice.component';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { keepFocus } from '../../shared/ui/keep-focus';
import { CLOCK_CHOICES } from '../bonus/bonus-clock.component';
import { liftAboveKeyboard } from '../console/lift-above-keyboard';
import { CardDialogComponent } from '../host/card-dialog.component';
import { CardNumberComponent } from '../host/card-number.component';
import { ALL_COMMANDS, Command, DeskMoment, takeHostKey } from '../host/keys';
import { Peek } from '../host/peek';
import { PeekDirective } from '../host/peek.directive';
import { Briefing, briefPresenter } from '../host/presenter-line';
import { DoublePlayDirector } from './double-play-director';

interface Ruling {
  readonly type: 'rule';
  readonly right: boolean;
}

/** What a host's commands do in each part of the round. Their keys are those of the main stage. */
const HOST_INTENTS: Partial<
  Record<string, Partial<Record<Command, DoublePlay['intent'] | Ruling>>>
> = {
  ready: { goOn: { type: 'start' } },
  paused: { goOn: { type: 'start' } },
  call: { solve: { type: 'solve' } },
  answering: {
    right: { type: 'rule', right: true },
    wrong: { type: 'rule', right: false },
    back: { type: 'start' },
  },
};

/** The announcer's line, and the controls of the player or the host. */
@Component({
  selector: 'app-double-play-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CardDialogComponent,
    CardNumberComponent,
    ChoiceComponent,
    ConfirmComponent,
    PeekDirective,
  ],
  host: {
    '[style.translate]': 'lift() ? "0 -" + lift() + "px" : null',
    '(document:keydown)': 'onKey($event)',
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

  protected readonly may = inject(POWERS);
  protected readonly host = inject(GameHost, { optional: true });
  protected readonly director = inject(DoublePlayDirector);
  protected readonly clocks = CLOCK_CHOICES;
  protected readonly answering = computed(() => this.director.view()?.phase === 'answering');
  protected readonly hosted = computed(
    () => !!this.director.view()?.hosted && !!this.director.view()?.isHost,
  );
  protected readonly givingUp = signal(false);
  protected readonly showingCard = signal(false);
  protected readonly lift = liftAboveKeyboard(this.answering);
  private readonly answer = computed(() => this.host?.answer() ?? null);
  protected readonly peek = new Peek(this.answer);
  private readonly hosting = computed(() => this.hosted() && this.director.mayAct());
  private readonly part = computed(() =>
    this.answering() ? 'answering' : this.director.scene().phase,
  );
  private readonly moment = computed((): DeskMoment => {
    if (this.answering()) return 'hearing';
    return ['call', 'wait'].includes(this.part()) ? 'playing' : 'paused';
  });

  constructor() {
    briefPresenter(
      () => (this.hosting() ? this.briefing() : null),
      (order) => 'command' in order && this.run(order.command),
    );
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
    if (text) this.director.send({ type: 'guess', text });
    else if (!this.answering()) this.director.send({ type: 'solve' });
    // A phone raises its keyboard only for a box that is focused during the tap.
    this.changes.detectChanges();
    this.box()?.nativeElement.focus();
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.hosting()) takeHostKey(event, this.moment(), (command) => this.run(command));
  }

  private run(command: Command): void {
    const intent = HOST_INTENTS[this.part()]?.[command];
    if (intent?.type === 'rule') this.host?.send(intent);
    else if (intent) this.director.send(intent);
    else if (command === 'peek') this.peek.hold(this.answering());
    else if (command === 'card') this.showingCard.set(true);
    else if (command === 'fullScreen') toggleFullScreen();
    else if (command === 'goOn' && this.part() === 'over') this.goOn();
  }

  private briefing(): Briefing {
    const allows = (command: Command): boolean =>
      this.part() === 'over' ? command === 'goOn' : !!HOST_INTENTS[this.part()]?.[command];
    return {
      card: this.answer(),
      news: 'Double Play',
      prompt: this.director.scene().news,
      moment: this.moment(),
      allowed: ALL_COMMANDS.filter(allows),
    };
  }

  private goOn(): void {
    if (this.director.scene().celebrating) this.director.skipCelebration();
    else this.continued.emit();
  }
}
