import { Signal } from '@angular/core';
import { Observable } from 'rxjs';
import { Tally } from '../../engine/show/standings';
import { GameEvent, Intent } from '../../engine/rounds/wall/state';
import { Seat } from '../../engine/seats';
import { PublicView } from '../../engine/rounds/wall/view';

/** Puzzle `number`, from 1, of `total`. */
export interface PlaceInPack {
  readonly number: number;
  readonly total: number;
}

/** The referee's view, with who is playing and how their series stands. */
export interface TableView extends PublicView {
  /** Tells one game of a series from the next. */
  readonly gameId: string;
  readonly gamesBefore: number;
  /** Whether anything has been played in this game. */
  readonly begun: boolean;
  /** What is shown before the first call, until that has been made. */
  readonly opening: readonly GameEvent[];
  readonly names: readonly string[];
  /** The seats that people play from this device. */
  readonly ownSeats: readonly Seat[];
  /** The seats that people play from other devices. */
  readonly farSeats?: readonly Seat[];
  readonly tallies: readonly Tally[];
  readonly inMatch: boolean;
  readonly wonMatch: boolean;
  /** Only in a series that plays a pack through. */
  readonly placeInPack?: PlaceInPack;
}

/** With no events, the view has changed in some way that there is nothing to play out for. */
export interface Update {
  readonly events: readonly GameEvent[];
  /** Null while there is no game. */
  readonly view: TableView | null;
}

/** A game in progress, as the stage knows it. The page that shows the stage provides it. */
export abstract class LiveGame {
  /** Starts with the latest. */
  abstract readonly updates: Observable<Update>;
  /** Why play cannot go on, until `retry`. */
  abstract readonly failure: Signal<string | null>;

  /** An intent that the referee refuses brings no update. */
  abstract send(seat: Seat, intent: Intent): void;
  /** Every update so far has been played out, so a computer may take its turn. */
  abstract caughtUp(): void;
  abstract retry(): void;
}
