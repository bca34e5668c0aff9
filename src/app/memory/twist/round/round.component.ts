import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  input,
  untracked,
  viewChild,
} from '@angular/core';
import { ConfettiComponent } from '../../../shared/ui/confetti.component';
import { keepFocus } from '../../../shared/ui/keep-focus';
import { TopBarComponent } from '../../../shared/ui/top-bar.component';
import { CardsComponent } from '../../cards/cards.component';
import { gridShape } from '../../cards/grid-shape';
import { cardScore } from '../../../../engine/side-games/table';
import { describeLevel } from '../mode';
import { SampleComponent } from '../sample.component';
import { formatClock } from '../../../data/side-games/twist-bests';
import { TwistLink, levelAddress } from '../twist-link';
import { RoundService } from './round.service';

/** One level: its example, the table and the result. */
@Component({
  selector: 'app-twist-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CardsComponent, ConfettiComponent, SampleComponent, TopBarComponent],
  providers: [RoundService],
  templateUrl: './round.component.html',
  styleUrls: ['./round.component.scss', './placard.scss'],
})
export class RoundComponent {
  readonly link = input.required<TwistLink>();

  private readonly cards = viewChild.required(CardsComponent);
  private readonly startButton = viewChild<ElementRef<HTMLElement>>('start');

  protected readonly round = inject(RoundService);
  protected readonly formatClock = formatClock;
  protected readonly describe = describeLevel;

  private readonly count = computed(() => this.link().level.sets * this.link().level.size);
  protected readonly shape = computed(() => gridShape(this.count()));
  protected readonly perfect = computed(() => this.count() * cardScore(0));
  protected readonly nextLevel = computed(() => {
    const { mode, level } = this.link();
    const next = mode.levels.at(level.number);
    return next && levelAddress(mode, next);
  });

  constructor() {
    effect(() => {
      const link = this.link();
      untracked(() => this.round.open(link));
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
