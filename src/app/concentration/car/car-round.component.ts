import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  effect,
  inject,
  signal,
  untracked,
  viewChild,
} from '@angular/core';
import { ParamMap, Router } from '@angular/router';
import { linkQuerySignal } from '../../shared/query';
import { ChoiceComponent, Choices } from '../../shared/ui/choice.component';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { keepFocus } from '../../shared/ui/keep-focus';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { keepScreenAwake } from '../../shared/wake-lock';
import { BoardComponent } from '../board/board.component';
import { PLAY_AGAIN, linkQuery, readGameLink } from '../../data/game-link';
import { stateOf } from '../../data/saved-game';
import { SavedGamesService } from '../../data/saved-games.service';
import { carRoundDue } from '../loaded-game';
import { CAR_PICTURES } from './art/car-pictures';
import { VISTA } from './art/vista';
import { CarRoundService } from './car-round.service';
import { DashboardComponent } from './dashboard.component';
import { TURN } from './pace';
import { Clock } from '../../../engine/game/car/round';

const CLOCK_CHOICES: Choices<Clock> = [
  ['standard', 'Standard'],
  ['double', 'Double'],
  ['off', 'Off'],
];

const NOT_DUE =
  'The car round is for the winner of a match, and this link has no won match in this browser.';

/** The match winner's race to pair seven cars. */
@Component({
  selector: 'app-car-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BoardComponent,
    ChoiceComponent,
    ConfettiComponent,
    DashboardComponent,
    DeadEndComponent,
    TopBarComponent,
  ],
  providers: [CarRoundService],
  host: { '(keydown.escape)': 'round.skipCelebration()' },
  templateUrl: './car-round.component.html',
  styleUrl: './car-round.component.scss',
})
export default class CarRoundComponent {
  private readonly router = inject(Router);
  private readonly saves = inject(SavedGamesService);
  private readonly board = viewChild(BoardComponent);
  private readonly mainButton = viewChild<ElementRef<HTMLElement>>('mainButton');

  protected readonly round = inject(CarRoundService);
  protected readonly problem = signal('');
  protected readonly clocks = CLOCK_CHOICES;
  protected readonly vista = VISTA;
  protected readonly turn = `${TURN}ms`;

  protected readonly prize = computed(() => {
    const { outcome, cars } = this.round.scene();
    return outcome === 'won' ? CAR_PICTURES[cars[cars.length - 1]] : null;
  });

  constructor() {
    keepScreenAwake(() => this.round.scene().phase === 'call');
    const query = linkQuerySignal();
    effect(() => {
      const current = query();
      untracked(() => this.open(current));
    });

    keepFocus(
      () => this.round.scene().phase,
      (_, { arrived, lost }) => {
        if (arrived || lost) (this.mainButton()?.nativeElement ?? this.board())?.focus();
      },
    );
  }

  protected playAgain(): void {
    const link = this.round.link();
    if (link)
      void this.router.navigate(['/play'], { queryParams: linkQuery(link), info: PLAY_AGAIN });
  }

  private open(query: ParamMap): void {
    const link = readGameLink(query);
    const saved = 'error' in link ? undefined : this.saves.find(link);
    const due = saved && carRoundDue({ saved, state: stateOf(saved) });
    this.problem.set('error' in link ? link.error : due ? '' : NOT_DUE);
    this.round.open(due ? saved : undefined);
  }
}
