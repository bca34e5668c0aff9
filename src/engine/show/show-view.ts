// What one person may see of a show. Built by listing what is public, never by hiding secrets.
import { PackRun } from '../packs/play/pack-run';
import { Kit, RoundEvent } from '../rounds/round';
import { Computers, Seat } from '../seats';
import { Next, bonusEarned, lastGame, next } from './next';
import { Show, isMatch, roundIn, talliesIn, turnIn, wonMatch } from './show';
import { Tally } from './standings';

/** Puzzle `number`, from 1, of `total`. */
export interface PlaceInPack {
  readonly number: number;
  readonly total: number;
}

/** It also has every field of its round's own view. */
export interface ShowView {
  /** Of the round on the stage. */
  readonly kind: string;
  /** Tells one game from the next. A bonus round has its game's. */
  readonly gameId: string;
  readonly gamesBefore: number;
  readonly category: string;
  readonly turn: Seat;
  readonly tallies: readonly Tally[];
  readonly inMatch: boolean;
  readonly wonMatch: boolean;
  readonly placeInPack?: PlaceInPack;
  /** The number of the game that the show's length ends it with. */
  readonly lastGame?: number;
  readonly isTieBreak?: boolean;
  readonly next: Next | null;
  /** The kind of bonus round that the game has earned. */
  readonly bonus?: string;
}

/** Whose view this seat gets. Where all are told the same, it is nobody's. */
export function viewerFor(show: Show, seat: Seat | null): Seat | null {
  return roundIn(show).rules.atOnce ? seat : null;
}

export function showView(
  show: Show,
  viewer: Seat | null,
  computers: Computers,
  kit: Kit,
): ShowView | null {
  const { id, gamesBefore, puzzle, run } = show;
  const { rules, state } = roundIn(show);
  const view = rules.view(state, viewer, kit);
  return (
    view && {
      ...view,
      kind: rules.kind,
      gameId: id,
      gamesBefore,
      category: puzzle?.category ?? '',
      turn: turnIn(show),
      tallies: talliesIn(show),
      inMatch: isMatch(show),
      wonMatch: wonMatch(show),
      placeInPack: run && placeInPack(run),
      lastGame: lastGame(show),
      isTieBreak: !!show.tied,
      next: next(show, computers),
      bonus: (show.bonus?.rules ?? bonusEarned(show, computers))?.kind,
    }
  );
}

export function eventsFor(events: readonly RoundEvent[], viewer: Seat | null): RoundEvent[] {
  return events.filter((event) => (event.only ?? viewer) === viewer);
}

export function placeInPack({ played, waiting }: PackRun): PlaceInPack {
  return { number: played.length + 1, total: played.length + 1 + waiting.length };
}
