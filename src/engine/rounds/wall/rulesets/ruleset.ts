import { Shape } from '../../../rebus/art/grid';
import { SpecialSquare } from '../special-squares';
import { Prize } from '../../../prize';

/** What one board holds. It must fill the ruleset's shape. */
export interface Mix {
  /** Squares of each special kind. */
  readonly specials: Readonly<Record<string, number>>;
  readonly prizePairs: number;
  readonly gagPairs: number;
}

export interface Ruleset {
  /** Links and saves name it, so a released ruleset's play never changes. */
  readonly id: string;
  readonly shape: Shape;
  readonly specials: Readonly<Record<string, SpecialSquare>>;
  /** By the number of seats. A number that has no mix cannot play. */
  readonly mixes: Readonly<Partial<Record<number, Mix>>>;
  /** Paid to a winner whose rack is empty. */
  readonly emptyRackCents: number;
  readonly carriedAfterDraw: number;
  readonly soloHints: number;
  readonly gamesToWinMatch: number;
  /** The kind of round that the winner of a match plays. */
  readonly bonusRound: string | null;
  /** How many different prizes show themselves before the first call. */
  readonly headStart?: number;
  /** One of the prizes, which gains `growth` cents a game until a winner holds it. */
  readonly cashpot?: { readonly prize: Prize; readonly growth: number };
  readonly speedRounds?: boolean;
  /** How many words and meanings it holds, in place of prizes. */
  readonly pairs?: number;
}

/** One board for a player alone, and one for any number of rivals. */
export function mixes(solo: Mix, rivals: Mix): Ruleset['mixes'] {
  return { 1: solo, 2: rivals, 3: rivals, 4: rivals };
}
