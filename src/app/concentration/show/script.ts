import { soundOut } from '../../../engine/rebus/art/describe';
import { LoadedGame, isComputersTurn, wonMatch } from '../loaded-game';
import { Tally, talliesAfter } from '../../../engine/game/series';
import { PublicView, publicView } from '../../../engine/game/view';
import { SoundedClue } from './scene';

/** What the beats may draw on. `view` is the game once all the events have happened. */
export interface Script {
  readonly names: readonly string[];
  readonly view: PublicView;
  readonly tallies: readonly Tally[];
  readonly pieces: readonly string[];
  readonly answer: string;
  readonly clues: readonly SoundedClue[];
  readonly readingTime: number;
  /** The computer is to move, so the board takes no input. */
  readonly thinking: boolean;
  readonly wonMatch: boolean;
}

export function scriptFor(game: LoadedGame, readingTime: number): Script {
  const { saved, state, artwork, pieces } = game;
  return {
    names: saved.link.players,
    view: publicView(state),
    tallies: talliesAfter(saved.tallies, state),
    pieces,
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
