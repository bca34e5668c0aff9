import { Box } from '../../../engine/rebus/art/grid';
import { Tally } from '../../../engine/game/series';
import { Content, Outcome, SQUARES, Seat, TransferKind } from '../../../engine/game/state';
import { Face, Rack } from '../../../engine/game/view';

export interface SquareScene {
  readonly face: Face;
  /** Kept while the prize face turns away, and absent from the page once it has. */
  readonly content?: Content;
  /** The address of a drawing to go above the prize's name. */
  readonly picture?: string;
  /** What the puzzle face shows, in words. Present only while that face can be seen. */
  readonly piece?: string;
}

export interface SoundedClue {
  readonly text: string;
  readonly joined: boolean;
  readonly box: Box;
}

export interface Result {
  readonly outcome: Outcome;
  readonly answer: string;
  readonly clues: readonly SoundedClue[];
}

/** What is on the stage at this moment, which trails the rules while a turn is played out. */
export interface Scene {
  readonly phase: 'call' | 'wait' | 'transfer' | 'final' | 'over';
  readonly turn: Seat;
  readonly squares: readonly SquareScene[];
  /** The squares turn one after another, in a wave across the board. */
  readonly ripple: boolean;
  readonly racks: readonly Rack[];
  readonly tallies: readonly Tally[];
  /** What just happened, and what to do next. */
  readonly news: string;
  readonly prompt: string;
  readonly progress: string;
  readonly turnsTaken: number;
  readonly unmatched: number;
  readonly hints: readonly string[];
  readonly mayGuess: boolean;
  readonly mayPass: boolean;
  readonly transfer: TransferKind | null;
  readonly result: Result | null;
  /** The clue being sounded out. */
  readonly spotlight: number | null;
  readonly celebrating: boolean;
}

export const EMPTY_STAGE: Scene = {
  phase: 'wait',
  turn: 0,
  squares: Array.from({ length: SQUARES }, () => ({ face: 'number' })),
  ripple: false,
  racks: [],
  tallies: [],
  news: '',
  prompt: '',
  progress: '',
  turnsTaken: 0,
  unmatched: SQUARES,
  hints: [],
  mayGuess: false,
  mayPass: false,
  transfer: null,
  result: null,
  spotlight: null,
  celebrating: false,
};

const SPECIAL_NAMES = { wild: 'Wild Card', take: 'Take One Gift', forfeit: 'Forfeit One Gift' };

export function contentName(content: Content): string {
  return content.kind === 'prize' ? content.prize.name : SPECIAL_NAMES[content.kind];
}
