export type Seat = 0 | 1;

export interface Prize {
  readonly id: string;
  readonly name: string;
  readonly cents: number;
}

export type TransferKind = 'take' | 'forfeit';

/** What a square's prize face holds. */
export type Content =
  { readonly kind: 'wild' | TransferKind } | { readonly kind: 'prize'; readonly prize: Prize };

/** Everything that chance decided before the first call. */
export interface Deal {
  readonly players: 1 | 2;
  readonly first: Seat;
  /** Square 1 is at index 0. */
  readonly squares: readonly Content[];
  /** Prizes brought from a drawn game, by seat. */
  readonly carried: readonly (readonly Prize[])[];
}

export type Outcome = 'won' | 'draw' | 'gave-up';

export type Phase =
  | { readonly tag: 'call'; readonly up: readonly number[]; readonly justMatched: boolean }
  /** After a double Wild: `up` is both Wilds, then the first extra call. */
  | { readonly tag: 'bonus'; readonly up: readonly number[] }
  | { readonly tag: 'transfer'; readonly queue: readonly TransferKind[] }
  | { readonly tag: 'final'; readonly lastChance: boolean }
  | { readonly tag: 'over'; readonly outcome: Outcome };

export interface GameState {
  readonly deal: Deal;
  /** Squares that have been matched. */
  readonly matched: readonly number[];
  /** By seat, one entry for each copy. */
  readonly racks: readonly (readonly Prize[])[];
  /** Cents, by seat, that no transfer or loss takes away. */
  readonly cash: readonly number[];
  /** Who is in control; once the game is won, the winner. */
  readonly turn: Seat;
  /** Misses and wrong guesses: a solo player's score. */
  readonly turnsTaken: number;
  /** What a solo player has been told. */
  readonly hints: readonly string[];
  readonly phase: Phase;
}

/** A guess carries its verdict, so that a better judge never rewrites a saved game. */
export type Action =
  | { readonly type: 'call'; readonly square: number }
  | { readonly type: 'transfer'; readonly prize: string }
  | { readonly type: 'guess'; readonly text: string; readonly right: boolean }
  | { readonly type: 'hint'; readonly text: string }
  | { readonly type: 'pass' | 'give-up' };

export type GameEvent =
  | { readonly type: 'called'; readonly square: number; readonly content: Content }
  | { readonly type: 'missed' | 'passed'; readonly seat: Seat; readonly squares: readonly number[] }
  | { readonly type: 'double-wild'; readonly seat: Seat }
  | {
      readonly type: 'matched';
      readonly seat: Seat;
      readonly squares: readonly number[];
      readonly won: readonly Content[];
      readonly wild: boolean;
    }
  | { readonly type: 'nothing-to-move'; readonly seat: Seat; readonly kind: TransferKind }
  | {
      readonly type: 'transferred';
      readonly seat: Seat;
      readonly kind: TransferKind;
      readonly prize: Prize;
    }
  | { readonly type: 'guessed-wrong'; readonly seat: Seat; readonly text: string }
  | { readonly type: 'hinted'; readonly text: string }
  | { readonly type: 'board-opened' }
  | { readonly type: 'ended'; readonly outcome: Outcome };

export interface Step {
  readonly state: GameState;
  readonly events: readonly GameEvent[];
}

export interface Refusal {
  readonly refused: string;
}

export const SQUARES = 30;
export const COLUMNS = 5;
export const MAX_HINTS = 2;
export const DOUBLE_WILD_CENTS = 500_00;
export const EMPTY_RACK_CENTS = 100_00;

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Squares with the same key match. */
export function matchKey(content: Content): string {
  return content.kind === 'prize' ? `prize:${content.prize.id}` : content.kind;
}

/** The rack that a transfer takes its prize from. */
export function sourceSeat(kind: TransferKind, chooser: Seat): Seat {
  return kind === 'take' ? otherSeat(chooser) : chooser;
}

export function squaresUp({ phase }: GameState): readonly number[] {
  return 'up' in phase ? phase.up : [];
}

/** The last copy leaves, so that a line that stays keeps its place on the rack. */
export function withoutCopy(rack: readonly Prize[], prizeId: string): Prize[] {
  const last = rack.map(({ id }) => id).lastIndexOf(prizeId);
  return rack.filter((_, position) => position !== last);
}
