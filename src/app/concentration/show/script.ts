import { describeSquares, soundOut } from '../../puzzles/art/describe';
import { Artwork } from '../../puzzles/library.service';
import { matchWinner, talliesAfter } from '../rules/series';
import { GameState } from '../rules/state';
import { publicView } from '../rules/view';
import { SavedGame } from '../saved-game';
import { Script } from './beats';

/** A game with all that is needed to show it. */
export interface LoadedGame {
  readonly saved: SavedGame;
  readonly state: GameState;
  readonly artwork: Artwork;
}

export function isComputersTurn({ saved, state }: LoadedGame): boolean {
  return !!saved.link.computer && state.turn === 1 && state.phase.tag !== 'over';
}

export function wonMatch({ saved, state }: Omit<LoadedGame, 'artwork'>): boolean {
  return !!saved.link.match && matchWinner(talliesAfter(saved.tallies, state)) >= 0;
}

export function scriptFor(game: LoadedGame, readingTime: number): Script {
  const { saved, state, artwork } = game;
  return {
    names: saved.link.players,
    view: publicView(state),
    tallies: talliesAfter(saved.tallies, state),
    pieces: describeSquares(artwork.layout, artwork.pictures),
    answer: saved.puzzle.answer,
    clues: artwork.layout.clues.map(({ clue, box }) => ({
      text: soundOut(clue),
      joined: clue.joined,
      box,
    })),
    readingTime,
    thinking: isComputersTurn(game),
    wonMatch: wonMatch(game),
  };
}

/** The computer has no use for a car. */
export function carRoundDue(game: Omit<LoadedGame, 'artwork'>): boolean {
  return wonMatch(game) && !(game.saved.link.computer && game.state.turn === 1);
}
