// The contract of a round that a whole crowd plays at once. A move changes only its own seat, so
// its cost does not grow with the crowd, and what all may see is apart from what one may.
import { Prize } from '../prize';
import { Shape } from '../rebus/art/grid';
import { Puzzle, Verdict } from '../rebus/puzzle';
import { Seat } from '../seats';
import { Answers } from './answering';
import { DealtCards } from './race/card-wall';
import { OwnWall } from './race/own-wall';

/** All that is settled before play. */
export interface CrowdDeal {
  readonly puzzle: Puzzle;
  readonly seed: string;
  /** The answer among three others, where players choose. */
  readonly choices?: readonly string[];
  /** For walls of one's own: a pair of each. */
  readonly prizes: readonly Prize[];
  /** Words and meanings, in place of the prizes. */
  readonly cards?: DealtCards;
  /** In a Final that is not played for all that one has. */
  readonly mostStake?: number;
}

/** Who plays a round. In a room, a seat is a member's number. */
export interface Entrants {
  /** By seat, the points that each brings. A seat that does not play is a gap. */
  readonly points: readonly (number | undefined)[];
  /** The round ends early once these have finished. */
  readonly awaited: ReadonlySet<Seat>;
}

/** A guess is saved with its verdict, so that a replay needs no judge. */
export type CrowdAction =
  | {
      readonly type: 'guess';
      readonly text: string;
      readonly verdict: Verdict;
      /** How many squares its device showed. */
      readonly seen?: number;
    }
  | { readonly type: 'choose'; readonly choice: number; readonly seen?: number }
  | { readonly type: 'call'; readonly square: number }
  | { readonly type: 'stake'; readonly points: number };

/** How one seat stands in a round. It is that seat's to see, and goes into the report. */
export interface Attempt extends Answers {
  /** Won in this round so far. */
  readonly points: number;
  readonly wall?: OwnWall;
  /** In the Final. Null until it has been made. */
  readonly stake?: number | null;
}

/** What everyone may see of a round in play. */
export interface CommonView {
  readonly shape: Shape;
  /** Squares that are open for everyone, in the order that they opened. */
  readonly open: readonly number[];
  readonly takesStakes: boolean;
  /** On a clock that is shown. */
  readonly secondsLeft: number | null;
  /** What a right answer scores now, unless it wins a stake. */
  readonly worth: number | null;
  readonly choices: readonly string[] | null;
  /** Half the room has finished, so the wall opens faster. */
  readonly hurried: boolean;
}

/** What one seat may see besides. */
export interface SeatsView {
  /** Squares in a Reveal, or seconds in a Race, until it may guess again. */
  readonly sitsOut: number;
  /** If they come to this seat before they come to all. */
  readonly choices: readonly string[] | null;
  readonly mostStake: number | null;
}

export interface CrowdState extends Pick<Entrants, 'awaited'> {
  readonly deal: CrowdDeal;
  /** By seat. */
  readonly attempts: readonly (Attempt | undefined)[];
  readonly isOver: boolean;
}

export interface CrowdRules<State extends CrowdState = CrowdState> {
  begin(deal: CrowdDeal, entrants: Entrants): State;
  /** Null if the seat may not do that now. */
  apply(state: State, seat: Seat, action: CrowdAction): State | null;
  /** Milliseconds until there is something new to show. */
  tick(state: State): number;
  /** That time has passed. */
  ticked(state: State): State;
  /** The staff have ended it, which costs nobody points. */
  cutShort(state: State): State;
  view(state: State): CommonView;
  seatsView(state: State, seat: Seat): SeatsView;
  /** Whether the seat has nothing left to do in it. */
  isIdle(state: State, seat: Seat): boolean;
}

export function withSeat<T>(bySeat: readonly T[], seat: Seat, value: T): T[] {
  const changed = bySeat.slice();
  changed[seat] = value;
  return changed;
}
