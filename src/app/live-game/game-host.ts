import { Signal } from '@angular/core';
import { Observable } from 'rxjs';
import { HostIntent } from '../../engine/rounds/round';
import { AnswerCard } from '../../engine/packs/links/answer-card';
import type { ClockReading, Pause } from '../../engine/room/protocol';
import type { SeriesCard } from './series-card';

/** What a host may do and know beyond the `LiveShow`. The page that shows the desk provides it. */
export abstract class GameHost {
  /** Null until the game has its puzzle. */
  abstract readonly answer: Signal<AnswerCard | null>;
  /** The reason for each intent that is refused. */
  abstract readonly refusals: Observable<string>;
  /** Absent in a room, whose server picks the puzzles. */
  readonly card?: SeriesCard;
  /** True if this is the host's own phone, which the room cannot see. */
  readonly isOwnDevice?: Signal<boolean>;

  /** An intent that is accepted comes back as an update of the `LiveShow`. */
  abstract send(intent: HostIntent): void;
  /** For a referee on another device, whose players, computers and clocks do not wait for this stage. */
  pause?(pause: Pause): void;
  /** For players who cannot see this desk. */
  showClock?(clock: ClockReading): void;
}
