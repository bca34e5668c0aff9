import { describeSquares } from '../../engine/rebus/art/describe';
import { Artwork } from '../data/library/library.service';
import { isComputer } from '../data/game-link';
import { matchWinner, talliesAfter } from '../../engine/game/series';
import { GameState } from '../../engine/game/state';
import { SavedGame, stateOf } from '../data/saved-game';

/** A saved game, replayed. */
export interface ReplayedGame {
  readonly saved: SavedGame;
  readonly state: GameState;
}

/** A game with all that is needed to show it. */
export interface LoadedGame extends ReplayedGame {
  readonly artwork: Artwork;
  /** What each square shows of the rebus, in words. */
  readonly pieces: readonly string[];
}

export function loadedGame(saved: SavedGame, artwork: Artwork): LoadedGame {
  const pieces = describeSquares(artwork.layout, artwork.pictures);
  return { saved, state: stateOf(saved), artwork, pieces };
}

export function isComputersTurn({ saved, state }: ReplayedGame): boolean {
  return isComputer(saved.link, state.turn) && state.phase.tag !== 'over';
}

export function wonMatch({ saved, state }: ReplayedGame): boolean {
  return !!saved.link.match && matchWinner(talliesAfter(saved.tallies, state)) >= 0;
}

/** The computer has no use for a car. */
export function carRoundDue(game: ReplayedGame): boolean {
  return wonMatch(game) && !isComputer(game.saved.link, game.state.turn);
}
