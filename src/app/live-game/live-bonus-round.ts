import { Signal } from '@angular/core';
import { Observable } from 'rxjs';
import { Clock, RoundEvent, RoundView } from '../../engine/rounds/car/car-round';
import {
  DoublePlayEvent,
  DoublePlayIntent,
  DoublePlayView,
} from '../../engine/rounds/double-play/double-play';
import { AnswerCard } from '../../engine/packs/links/answer-card';
import type { SeriesCard } from './series-card';

/** With no event, the stage takes up the view as it stands. */
export interface BonusUpdate<View, Event> {
  /** Null until there is a round. */
  readonly view: View | null;
  readonly event?: Event;
}

/** A bonus round, as its stage knows it. The page that shows the stage provides it, and keeps the time. */
abstract class LiveBonusRound<View, Event, Intent> {
  /** Starts with the latest. */
  abstract readonly updates: Observable<BonusUpdate<View, Event>>;
  /** The name of the match's winner. */
  abstract readonly player: Signal<string>;
  /** False on a device that only watches. */
  abstract readonly mayAct: Signal<boolean>;

  /** An intent that is refused brings no update. */
  abstract send(intent: Intent): void;
}

export interface CarView extends RoundView {
  /** `ready` is behind the Start button, `paused` behind Resume. */
  readonly status: 'ready' | 'paused' | 'running';
  readonly clock: Clock;
}

export type CarIntent =
  | { readonly type: 'start' }
  | { readonly type: 'choose-clock'; readonly clock: Clock }
  | { readonly type: 'call'; readonly square: number };

export abstract class LiveCarRound extends LiveBonusRound<CarView, RoundEvent, CarIntent> {}

export abstract class LiveDoublePlay extends LiveBonusRound<
  DoublePlayView,
  DoublePlayEvent,
  DoublePlayIntent
> {
  /** The puzzle that a host is to rule on; null for anyone else. The view says if there is a host. */
  abstract readonly answer: Signal<AnswerCard | null>;
  /** Absent in a room, whose server picks the puzzles. */
  readonly card?: SeriesCard;
}
