import {
  ChangeDetectionStrategy,
  Component,
  effect,
  input,
  untracked,
  ElementRef,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { ActivatedRoute, Router } from '@angular/router';
import { rebusUrl } from './rebus/rebus-url';
import { followLinkQuery } from '../shared/query';
import { ConfettiComponent } from '../shared/ui/confetti.component';
import { ConfirmComponent } from '../shared/ui/confirm.component';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { FocusMoment, keepFocus } from '../shared/ui/keep-focus';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { keepScreenAwake } from '../shared/wake-lock';
import { BoardComponent } from './board/board.component';
import { ConsoleComponent } from './console/console.component';
import { GameLink, PLAY_AGAIN, isComputer, linkQuery, readGameLink } from '../data/game-link';
import { GameService } from './game.service';
import { TransferKind, sourceSeat } from '../../engine/game/state';
import { ScoreboardComponent } from './scoreboard/scoreboard.component';
import { ScorecardComponent } from './scoreboard/scorecard.component';
import { Scene } from './show/scene';

/** Where the keyboard belongs in each phase, if not on the board. */
const FOCUS: Partial<Record<Scene['phase'], string>> = {
  transfer: '[data-prize] button',
  final: '[data-solve]',
  over: '[data-next]',
};

/** A game that another page puts on this stage, with its own button at the end. */
export interface GuestGame {
  readonly heading: string;
  readonly link: GameLink;
  readonly nextLabel: string;
  next(): void;
}

/** Runs the turns for one or two players: sends their actions to the game and lays out its scene. */
@Component({
  selector: 'app-concentration',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BoardComponent,
    ConfettiComponent,
    ConfirmComponent,
    ConsoleComponent,
    DeadEndComponent,
    ScoreboardComponent,
    ScorecardComponent,
    TopBarComponent,
  ],
  providers: [GameService],
  host: { '(focusin)': 'hadFocus = true', '(keydown.escape)': 'game.skipCelebration()' },
  templateUrl: './concentration.component.html',
  styleUrl: './concentration.component.scss',
})
export class ConcentrationComponent {
  readonly guest = input<GuestGame>();

  private readonly router = inject(Router);
  protected readonly game = inject(GameService);
  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly board = viewChild(BoardComponent);

  protected hadFocus = false;
  protected readonly scene = this.game.scene;
  protected readonly rebusUrl = rebusUrl(this.game.artwork);
  protected readonly linkError = signal('');
  protected readonly confirming = signal(false);
  protected readonly spotlights = computed(() => {
    const { result, spotlight } = this.scene();
    return result && spotlight !== null ? [result.clues[spotlight].box] : [];
  });

  protected readonly begun = computed(() =>
    this.scene().squares.some(({ face }) => face !== 'number'),
  );

  protected readonly nextLabel = computed(
    () => this.guest()?.nextLabel ?? (this.game.carRoundDue() ? 'Car round' : 'Play again'),
  );

  constructor() {
    keepScreenAwake(this.game.inPlay);
    // Opened before the first render, so that a game that is at hand is drawn only once.
    if (inject(ActivatedRoute).component === ConcentrationComponent) {
      followLinkQuery((query) => this.open(readGameLink(query)));
    }
    effect(() => {
      const guest = this.guest();
      if (guest) untracked(() => this.open(guest.link));
    });

    keepFocus(
      () => this.scene().phase,
      (phase, moment) => this.placeFocus(phase, moment),
    );
  }

  protected goOn(): void {
    const [guest, link] = [this.guest(), this.game.link()];
    if (guest) guest.next();
    else if (link && this.game.carRoundDue())
      void this.router.navigate(['/car'], { queryParams: linkQuery(link) });
    else this.game.playAgain();
  }

  protected badge(seat: number): string {
    const { turn, result } = this.scene();
    if (seat !== turn) return '';
    if (result) return result.outcome === 'won' ? 'Winner' : '';
    const link = this.game.link();
    return link && isComputer(link, seat) ? 'Playing' : 'Your turn';
  }

  protected transferFrom(seat: number): TransferKind | null {
    const { transfer, turn } = this.scene();
    return transfer && sourceSeat(transfer, turn) === seat ? transfer : null;
  }

  private open(link: ReturnType<typeof readGameLink>): void {
    this.confirming.set(false);
    this.linkError.set('error' in link ? link.error : '');
    // The car round sends the players back here for their next game.
    const again = this.router.currentNavigation()?.extras.info === PLAY_AGAIN;
    if ('error' in link) this.game.close();
    else this.game.open(link, again);
  }

  private placeFocus(phase: Scene['phase'], { arrived, lost }: FocusMoment): void {
    const selector = FOCUS[phase];
    // Before any gesture there was no focus to lose, and a ring would only puzzle a mouse user.
    const missed = lost && (this.hadFocus || navigator.userActivation?.hasBeenActive);
    if (selector && (arrived || missed)) this.host.querySelector<HTMLElement>(selector)?.focus();
    else if (missed) this.board()?.focus();
  }
}
