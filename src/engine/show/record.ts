import { ComputerLevel } from '../seats';
import { DEFAULT_RULESET } from '../rounds/wall/rulesets/rulesets';
import { takings, winnerOf } from './standings';
import { GameState, SavedAction, unmatchedSquares } from '../rounds/wall/state';

/** A finished game, as the records keep it. */
export interface GameRecord {
  readonly id: string;
  /** When it ended, in milliseconds since 1970. */
  readonly at: number;
  /** `cents` is what the player took home, a car included. A computer's name holds its level. */
  readonly players: {
    readonly name: string;
    readonly cents: number;
    readonly computer?: boolean;
  }[];
  /** The winner's seat; null for a draw or a game given up. */
  readonly winner: number | null;
  readonly puzzle: string;
  readonly turns: number;
  /** Squares still closed at the end. */
  readonly closed: number;
  readonly hints: number;
  /** Set on the game that decided a match. */
  readonly wonMatch?: boolean;
  /** The value of the car that the winner went on to win. */
  readonly carCents?: number;
  /** The id of a ruleset other than the default. */
  readonly rules?: string;
  /** A host used Undo or opened squares, so it sets no personal best. */
  readonly assisted?: boolean;
}

export interface FinishedGame extends Pick<GameRecord, 'id' | 'at' | 'puzzle'> {
  readonly names: readonly string[];
  readonly computers?: readonly (ComputerLevel | null)[];
  readonly state: GameState;
  readonly actions: readonly SavedAction[];
  readonly wonMatch: boolean;
}

/** What its bonus round paid, a car and cash, is added to the winner's takings. */
export function recordOf(game: FinishedGame, carCents = 0, bonusCash = 0): GameRecord {
  const { id, at, puzzle, names, computers, state, wonMatch } = game;
  const { rules } = state.deal;
  const winner = winnerOf(state);
  return {
    id,
    at,
    players: names.map((name, seat) => ({
      name: computers?.[seat] ? `${name} (${computers[seat]})` : name,
      cents: takings(state, seat) + (seat === winner ? carCents + bonusCash : 0),
      ...(computers?.[seat] && { computer: true }),
    })),
    winner,
    puzzle,
    turns: state.turnsTaken,
    closed: unmatchedSquares(state).length,
    hints: state.hints.length,
    ...(wonMatch && { wonMatch }),
    ...(carCents > 0 && { carCents }),
    ...(rules !== DEFAULT_RULESET.id && { rules }),
    ...(wasAssisted(game) && { assisted: true }),
  };
}

/** Whether a host used Undo or opened squares. */
export function wasAssisted({ actions }: Pick<FinishedGame, 'actions'>): boolean {
  return actions.some(({ type }) => type === 'undo' || type === 'help');
}
