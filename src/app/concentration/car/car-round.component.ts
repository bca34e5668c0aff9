import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { ParamMap, Params, Router, RouterLink } from '@angular/router';
import { CAR_SHAPE, Clock } from '../../../engine/game/car-round';
import { linkQuery, readGameLink } from '../../data/games/game-link';
import { SavedGamesService, earnsCarRound } from '../../data/games/saved-games.service';
import { PuzzleService } from '../../live-game/puzzle.service';
import { followLinkQuery } from '../../shared/links';
import { ChoiceComponent, Choices } from '../../shared/ui/choice.component';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';
import { keepFocus } from '../../shared/ui/keep-focus';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { keepScreenAwake } from '../../shared/screen';
import { BoardComponent } from '../board/board.component';
import { CAR_PICTURES } from './art/car-pictures';
import { VISTA } from './art/vista';
import { CarRoundService } from './car-round.service';
import { DashboardComponent } from './dashboard.component';
import { TURN } from './pace';

const CLOCK_CHOICES: Choices<Clock> = [
  ['standard', 'Standard'],
  ['double', 'Double'],
  ['off', 'Off'],
];

const NOT_DUE =
  'The car round is for the winner of a match, and this link has no won match in this browser.';
const MOVED_ON =
  'The car round is for the winner of a match, and these players have one to finish.';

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
    RouterLink,
    TopBarComponent,
  ],
  providers: [CarRoundService],
  host: { '(keydown.escape)': 'round.skipCelebration()' },
  templateUrl: './car-round.component.html',
  styleUrl: './car-round.component.scss',
})
export class CarRoundComponent {
  private readonly router = inject(Router);
  private readonly saves = inject(SavedGamesService);
  private readonly puzzles = inject(PuzzleService);
  private readonly board = viewChild(BoardComponent);
  private readonly mainButton = viewChild<ElementRef<HTMLElement>>('mainButton');

  protected readonly round = inject(CarRoundService);
  protected readonly problem = signal('');
  /** The players' game, when they have one but no car round. */
  protected readonly gameQuery = signal<Params | undefined>(undefined);
  protected readonly clocks = CLOCK_CHOICES;
  protected readonly shape = CAR_SHAPE;
  protected readonly vista = VISTA;
  protected readonly turn = `${TURN}ms`;

  protected readonly prize = computed(() => {
    const { outcome, cars } = this.round.scene();
    return outcome === 'won' ? CAR_PICTURES[cars[cars.length - 1]] : null;
  });

  constructor() {
    keepScreenAwake(() => this.round.scene().phase === 'call');
    followLinkQuery((query) => this.open(query));
    keepFocus(
      () => this.round.scene().phase,
      (_, { arrived, lost }) => {
        if (arrived || lost) (this.mainButton()?.nativeElement ?? this.board())?.focus();
      },
    );
  }

  /** The round leaves the browser's history, so that Back does not lead to it. */
  protected async playAgain(): Promise<void> {
    const won = this.round.game();
    if (!won) return;
    // The saved game has the car among its winnings, unless another tab has dealt the next.
    const last = this.saves.find(won.link) ?? won;
    // If the next game cannot be dealt, the stage's own Play again says why.
    const next =
      last.id === won.id && (await this.puzzles.buildGame(won.link, last).catch(() => null));
    if (next) this.saves.save(next);
    const page = !next && last.run?.waiting.length === 0 ? '/summary' : '/play';
    await this.router.navigate([page], { queryParams: linkQuery(won.link), replaceUrl: true });
  }

  private open(query: ParamMap): void {
    const link = readGameLink(query);
    const saved = 'error' in link ? undefined : this.saves.find(link);
    const due = saved && earnsCarRound(saved);
    this.gameQuery.set(saved && linkQuery(saved.link));
    this.problem.set('error' in link ? link.error : due ? '' : saved ? MOVED_ON : NOT_DUE);
    this.round.open(due ? saved : undefined);
  }
}
