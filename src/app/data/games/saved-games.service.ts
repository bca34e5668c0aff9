import { Injectable, inject } from '@angular/core';
import { roundOutcome } from '../../../engine/rounds/car/cars';
import { BonusRound } from '../../../engine/rounds/wall/rulesets/ruleset';
import { rulesetOf } from '../../../engine/rounds/wall/rulesets/rulesets';
import { decidesMatch, talliesAfter } from '../../../engine/show/standings';
import { GameState, openSquares, outcomeOf } from '../../../engine/rounds/wall/state';
import type { PackRun } from '../../../engine/packs/play/pack-run';
import { isolated } from '../../../words/wording';
import { LocalStorageService } from '../storage/local-storage.service';
import { CAR_ROUNDS, attemptFor } from './car-rounds';
import { GameLink, isComputer, sameLink } from './game-link';
import { SAVED_GAMES, SavedGame, goesFurther, stateOf } from './saved-game';

/** What a saved game leads to: more of itself, the next of its series, a bonus round or a pack's summary. */
export type LeftToPlay = 'game' | 'next-game' | 'bonus-round' | 'summary' | 'nothing';

/** Games given up with no score behind them, kept so that a reload shows their answer. No other is dropped. */
const FINISHED_GAMES_KEPT = 8;

@Injectable({ providedIn: 'root' })
export class SavedGamesService {
  private readonly storage = inject(LocalStorageService);

  /** The latest first. */
  all(): readonly SavedGame[] {
    return this.storage.read(SAVED_GAMES);
  }

  find(link: GameLink): SavedGame | undefined {
    return this.all().find((game) => sameLink(game.link, link));
  }

  leftToPlay(game: SavedGame): LeftToPlay {
    const state = stateOf(game);
    const outcome = outcomeOf(state);
    if (!outcome) return 'game';
    if (wonMatch(game, state)) {
      const attempt = attemptFor(this.storage.read(CAR_ROUNDS), game.id);
      const played = game.bonusPlayed || (attempt && roundOutcome(attempt));
      if (bonusRoundEarned(game, state) && !played) return 'bonus-round';
    }
    if (game.run) return game.run.waiting.length ? 'next-game' : 'summary';
    const hasScore = talliesAfter(game.tallies, state).some(
      ({ gamesWon, winnings }) => gamesWon || winnings,
    );
    return game.link.match || hasScore || outcome === 'draw' ? 'next-game' : 'nothing';
  }

  save(game: SavedGame): void {
    const isNew = !this.all().some(({ id }) => id === game.id);
    const finished = isNew ? this.all().filter((old) => this.leftToPlay(old) === 'nothing') : [];
    const dropped = finished.slice(FINISHED_GAMES_KEPT).map(({ id }) => id);
    this.storage.update(SAVED_GAMES, (games) =>
      games.some((other) => goesFurther(other, game))
        ? games
        : [game, ...without(games, game.link).filter(({ id }) => !dropped.includes(id))],
    );
  }

  discard(link: GameLink): void {
    this.storage.update(SAVED_GAMES, (games) => without(games, link));
  }
}

export function wonMatch({ link, tallies }: SavedGame, state: GameState): boolean {
  return !!link.match && decidesMatch(tallies, state);
}

/** What each bonus round is called, and its page. */
export const BONUS_ROUNDS: Readonly<Record<BonusRound, { name: string; path: string }>> = {
  car: { name: 'Car round', path: '/car' },
  'double-play': { name: 'Double Play', path: '/double-play' },
};

/** The bonus round of a game whose rules have one. */
export function bonusRoundOf({ deal }: SavedGame): { name: string; path: string } {
  return BONUS_ROUNDS[rulesetOf(deal).bonusRound ?? 'car'];
}

/** The computer has no use for a car. */
export function bonusRoundEarned(game: SavedGame, state = stateOf(game)): BonusRound | null {
  const earned = wonMatch(game, state) && !isComputer(game.link, state.turn);
  return earned ? rulesetOf(game.deal).bonusRound : null;
}

export function earnsCarRound(game: SavedGame, state = stateOf(game)): boolean {
  return bonusRoundEarned(game, state) === 'car';
}

function without(games: readonly SavedGame[], link: GameLink): SavedGame[] {
  return games.filter((game) => !sameLink(game.link, link));
}

export function placeInPack({ played, waiting }: PackRun): { number: number; total: number } {
  return { number: played.length + 1, total: played.length + 1 + waiting.length };
}

/** How far a game or its series has got, in words. */
export function standing(game: SavedGame, left: Exclude<LeftToPlay, 'nothing'>): string {
  const state = stateOf(game);
  const inControl = isolated(game.link.players[state.turn]);
  if (left === 'bonus-round') return `${bonusRoundOf(game).name} for ${inControl}`;
  const wins = talliesAfter(game.tallies, state).map((tally) =>
    game.link.match ? tally.matchWins : tally.gamesWon,
  );
  const score = wins.length > 1 ? wins.join('–') : `${wins[0]} won`;
  const inPack = game.run && placeInPack(game.run);
  const place = inPack
    ? `puzzle ${inPack.number} of ${inPack.total}`
    : `game ${game.gamesBefore + 1}`;
  if (left !== 'game') {
    const match = wonMatch(game, state) ? `, match to ${inControl}` : '';
    return `${score} after ${place}${match}`;
  }
  const open = `${openSquares(state).length} of ${state.deal.squares.length} open`;
  return game.gamesBefore || game.run ? `${score}, ${place}, ${open}` : open;
}
