import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  forwardRef,
  inject,
  input,
  output,
} from '@angular/core';
import { Clock } from '../../../engine/rounds/clock';
import { POWERS } from '../../live-game/powers';
import { keepScreenAwake } from '../../shared/screen';
import { ChoiceComponent, ChoiceList } from '../../shared/ui/choice.component';
import { keepFocus } from '../../shared/ui/keyboard';
import { CommandDirective } from '../host/desk-buttons';
import { Commands, HostDesk } from '../host/host-desk';
import { HostDeskComponent } from '../host/host-desk.component';
import { DeskMoment } from '../host/keys';
import { RoundBriefing } from '../host/presenter-line';
import { BonusDirector, BonusRound, BonusScene } from './bonus-director';

/**
 * The announcer's line, and all that starts, ends or hosts a bonus round. Content marked `player`
 * says who plays, and the rest is the round's own controls.
 */
@Component({
  selector: 'app-bonus-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChoiceComponent, CommandDirective, HostDeskComponent],
  providers: [{ provide: HostDesk, useExisting: forwardRef(() => BonusDeskComponent) }],
  host: { 'data-desk': '' },
  templateUrl: './bonus-desk.component.html',
  styleUrl: './bonus-desk.component.scss',
})
export class BonusDeskComponent extends HostDesk {
  readonly nextLabel = input.required<string>();
  /** For a round that is played on its board, and has no controls. */
  readonly board = input<{ focus(): void }>();
  /** Play has stopped for an answer. */
  readonly hearing = input(false);
  readonly roundCommands = input<Commands>({});
  readonly continued = output();

  protected readonly may = inject(POWERS);
  protected readonly director = inject<BonusDirector<BonusRound, BonusScene>>(BonusDirector);
  private readonly phase = computed(() => this.director.scene().phase);

  protected readonly clocks: ChoiceList<Clock> = [
    ['standard', 'Standard'],
    ['double', 'Double'],
    ['off', 'Off'],
  ];
  readonly moment = computed((): DeskMoment => {
    if (this.hearing()) return 'hearing';
    return ['call', 'wait'].includes(this.phase()) ? 'playing' : 'paused';
  });

  constructor() {
    super(inject(BonusDirector).rules);
    const desk = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    keepScreenAwake(() => this.phase() === 'call');
    keepFocus(
      () => `${this.phase()} ${this.hearing()}`,
      (_, { arrived, lost }) => {
        if (!arrived && !lost) return;
        (desk.querySelector<HTMLElement>('.field, [data-main]') ?? this.board())?.focus();
      },
    );
  }

  protected ownCommands(): Commands {
    return {
      ...this.roundCommands(),
      ...(this.moment() === 'paused' && { goOn: () => this.goOn() }),
    };
  }

  protected ownBriefing(): RoundBriefing {
    return { news: this.director.rules.name, prompt: this.director.scene().news };
  }

  private goOn(): void {
    if (this.phase() !== 'over') this.director.send({ type: 'start' });
    else if (this.director.scene().celebrating) this.director.skipCelebration();
    else this.continued.emit();
  }
}
