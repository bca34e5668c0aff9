import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { cardScore } from '../../../../engine/side-games/card-table';
import { describeLevel } from '../modes';
import { formatClock } from '../../../data/side-games/twist-bests';
import { ConfettiComponent } from '../../../shared/ui/confetti.component';
import { ConfirmComponent } from '../../../shared/ui/confirm.component';
import { keepFocus } from '../../../shared/ui/keyboard';
import { TopBarComponent } from '../../../shared/ui/top-bar.component';
import { CardsComponent, gridShape } from '../../cards/cards.component';
import { SampleComponent } from '../sample.component';
import { TwistLink, levelQuery } from '../twist-link';
import { TwistService } from './twist.service';

/** One level: its example, the table and the result. */
@Component({
  selector: 'app-twist-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CardsComponent,
    ConfettiComponent,
    ConfirmComponent,
    RouterLink,
    SampleComponent,
    TopBarComponent,
  ],
  providers: [TwistService],
  templateUrl: './round.component.html',
  styleUrls: ['./round.component.scss', './placard.scss'],
})
export class RoundComponent {
  readonly link = input.required<TwistLink>();

  private readonly cards = viewChild.required(CardsComponent);
  private readonly startButton = viewChild<ElementRef<HTMLElement>>('start');

  protected readonly twist = inject(TwistService);
  protected readonly restarting = signal(false);
  protected readonly formatClock = formatClock;
  protected readonly describe = describeLevel;

  private readonly count = computed(() => this.link().level.sets * this.link().level.size);
  protected readonly shape = computed(() => gridShape(this.count()));
  protected readonly perfect = computed(() => this.count() * cardScore(0));
  protected readonly nextLevel = computed(() => {
    const { mode, level } = this.link();
    const next = mode.levels.at(level.number);
    return next && levelQuery(mode, next);
  });

  constructor() {
    effect(() => {
      const link = this.link();
      untracked(() => this.twist.open(link));
    });
    // The focus goes to a placard's button while there is one, and otherwise to the cards.
    keepFocus(
      () => this.startButton()?.nativeElement ?? this.cards(),
      (target, { arrived }) => {
        if (arrived) target.focus();
      },
    );
  }
}
