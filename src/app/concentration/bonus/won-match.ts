import { computed, inject, signal } from '@angular/core';
import { Params, Router } from '@angular/router';
import { BonusRound } from '../../../engine/rounds/wall/rulesets/ruleset';
import { linkQuery, readGameLink } from '../../data/games/game-link';
import { SavedGame, stateOf } from '../../data/games/saved-game';
import { SavedGamesService, bonusRoundEarned } from '../../data/games/saved-games.service';
import { PuzzleService } from '../../live-game/puzzle.service';
import { followLinkQuery } from '../../shared/links';

const TITLES: Readonly<Record<BonusRound, string>> = {
  car: 'The car round',
  'double-play': 'Double Play',
};

export function winnerName(game?: SavedGame): string {
  return game ? game.link.players[stateOf(game).turn] : '';
}

/** The won match that a bonus round's link names, and the way on. Create it in an injection context. */
export class WonMatch {
  private readonly router = inject(Router);
  private readonly saves = inject(SavedGamesService);
  private readonly puzzles = inject(PuzzleService);
  private readonly game = signal<SavedGame | undefined>(undefined);

  /** Why the round is not due. */
  readonly problem = signal('');
  /** The players' game, when they have one. */
  readonly gameQuery = signal<Params | undefined>(undefined);
  readonly nextLabel = computed(() => (this.game()?.run ? 'Back to the pack' : 'Play again'));

  /** `open` is given the game that earned the round, or nothing, each time the link changes. */
  constructor(round: BonusRound, open: (game?: SavedGame) => void) {
    followLinkQuery((query) => {
      const link = readGameLink(query);
      const saved = 'error' in link ? undefined : this.saves.find(link);
      const problem = 'error' in link ? link.error : whyNotDue(round, saved);
      this.gameQuery.set(saved && linkQuery(saved.link));
      this.problem.set(problem);
      this.game.set(problem ? undefined : saved);
      open(this.game());
    });
  }

  /** The round leaves the browser's history, so that Back does not lead to it. */
  async playOn(): Promise<void> {
    const won = this.game();
    if (!won) return;
    // The saved game has the bonus among its winnings, unless another tab has dealt the next.
    const last = this.saves.find(won.link) ?? won;
    // If the next game cannot be dealt, the stage's own Play again says why.
    const next =
      last.id === won.id && (await this.puzzles.buildGame(won.link, last).catch(() => null));
    if (next) this.saves.save(next);
    const page = !next && last.run?.waiting.length === 0 ? '/summary' : '/play';
    await this.router.navigate([page], { queryParams: linkQuery(won.link), replaceUrl: true });
  }
}

function whyNotDue(round: BonusRound, saved?: SavedGame): string {
  const earned = saved && bonusRoundEarned(saved);
  if (earned === round) return '';
  if (earned) return `${TITLES[round]} is not the bonus round of this match’s rules.`;
  const cause = saved
    ? 'these players have one to finish'
    : 'this link has no won match in this browser';
  return `${TITLES[round]} is for the winner of a match, and ${cause}.`;
}
