import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  afterEveryRender,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { ActivatedRoute } from '@angular/router';
import { rebusUrl } from '../puzzles/rebus-url';
import { ConfettiComponent } from '../shared/ui/confetti.component';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { TopBarComponent } from '../shared/ui/top-bar.component';
import { BoardComponent } from './board/board.component';
import { ConsoleComponent } from './console/console.component';
import { readGameLink } from './game-link';
import { GameService } from './game.service';
import { GiveUpComponent } from './give-up.component';
import { TransferKind, sourceSeat } from './rules/state';
import { ScoreboardComponent } from './scoreboard/scoreboard.component';
import { ScorecardComponent } from './scoreboard/scorecard.component';
import { Scene } from './show/scene';

/** Where the keyboard belongs in each phase, if not on the board. */
const FOCUS: Partial<Record<Scene['phase'], string>> = {
  transfer: '[data-prize] button',
  final: '[data-solve]',
  over: '[data-next]',
};

/** Runs the turns for one or two players: sends their actions to the game and lays out its scene. */
@Component({
  selector: 'app-concentration',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BoardComponent,
    ConfettiComponent,
    ConsoleComponent,
    DeadEndComponent,
    GiveUpComponent,
    ScoreboardComponent,
    ScorecardComponent,
    TopBarComponent,
  ],
  providers: [GameService],
  host: { '(focusin)': 'hadFocus = true' },
  templateUrl: './concentration.component.html',
  styleUrl: './concentration.component.scss',
})
export class ConcentrationComponent {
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

  constructor() {
    const following = inject(ActivatedRoute).queryParamMap.subscribe((query) => {
      const link = readGameLink(query);
      this.confirming.set(false);
      this.linkError.set('error' in link ? link.error : '');
      if ('error' in link) this.game.close();
      else this.game.open(link);
    });
    inject(DestroyRef).onDestroy(() => following.unsubscribe());

    let before: Scene['phase'] | undefined;
    afterEveryRender(() => {
      const { phase } = this.scene();
      this.placeFocus(phase, phase !== before);
      before = phase;
    });
  }

  protected badge(seat: number): string {
    const { turn, result } = this.scene();
    if (seat !== turn) return '';
    return result ? (result.outcome === 'won' ? 'Winner' : '') : 'Your turn';
  }

  protected transferFrom(seat: number): TransferKind | null {
    const { transfer, turn } = this.scene();
    return transfer && sourceSeat(transfer, turn) === seat ? transfer : null;
  }

  private placeFocus(phase: Scene['phase'], arrived: boolean): void {
    const focused = document.activeElement;
    if (focused?.closest('dialog[open]')) return;
    const selector = FOCUS[phase];
    // Before any gesture there was no focus to lose, and a ring would only puzzle a mouse user.
    const engaged = this.hadFocus || navigator.userActivation?.hasBeenActive;
    const lost = focused === document.body && engaged;
    if (selector && (arrived || lost)) this.host.querySelector<HTMLElement>(selector)?.focus();
    else if (lost) this.board()?.focus();
  }
}
