// What players and the log are told when something fails.
import { RoomRefusal } from '../../engine/room/protocol';
import { DamagedRoom, NoSpace, StoreFailure, UnknownOutcome } from './store';

export const UNSAVED: RoomRefusal = {
  refused: 'The server cannot save just now. Nothing is lost, and play goes on once it can.',
  cause: 'unsaved',
};
const UNKNOWN: RoomRefusal = {
  refused: 'The server cannot tell yet whether that was saved. If it was, it will show shortly.',
  cause: 'unknown',
};
const DAMAGED: RoomRefusal = {
  refused: 'What the server saved of this room is damaged, so it cannot go on. Open a new room.',
  cause: 'damaged',
};
const NO_SPACE: Record<NoSpace['scope'], RoomRefusal> = {
  account: {
    refused:
      'Rooms from this network have used their share of the server’s storage. It comes free as they close, a day after their last move.',
  },
  server: { refused: 'The server is short of storage. Try again later, or tell whoever runs it.' },
};
/** Milliseconds between two lines in the log about a lack of space. */
const REMIND_AFTER = 60 * 60 * 1000;

export class Troubles {
  /** Why no room can be saved just now; empty while they can. */
  message = '';
  private readonly damaged = new Set<string>();
  private remindedAt = -Infinity;
  private silent = false;

  constructor(
    private readonly tellEveryone: (message: string) => void,
    private readonly closeRoom: (code: string, message: string) => void,
  ) {}

  /** Gives the answer for whoever asked. Errors hold no token, only its hash. */
  report(error: unknown): RoomRefusal {
    if (error instanceof DamagedRoom) {
      if (!this.damaged.has(error.code)) log(error.message);
      this.damaged.add(error.code);
      this.closeRoom(error.code, DAMAGED.refused);
      return DAMAGED;
    }
    if (error instanceof NoSpace) {
      if (error.scope === 'server') this.remindOfSpace();
      return NO_SPACE[error.scope];
    }
    if (error instanceof StoreFailure) {
      this.change(UNSAVED.refused, `rooms cannot be saved: ${error.message}`);
      return error instanceof UnknownOutcome ? UNKNOWN : UNSAVED;
    }
    console.error('concentration:', error);
    return { refused: 'The server could not do that.' };
  }

  clear(): void {
    this.change('', 'rooms can be saved again.');
  }

  /** A store that is being closed fails, and that is no news. */
  silence(): void {
    this.silent = true;
  }

  private change(message: string, line: string): void {
    if (message === this.message || this.silent) return;
    this.message = message;
    log(line);
    this.tellEveryone(message);
  }

  private remindOfSpace(): void {
    if (performance.now() - this.remindedAt < REMIND_AFTER) return;
    this.remindedAt = performance.now();
    log('the store is nearly full, so new rooms are refused until old ones expire.');
  }
}

function log(line: string): void {
  console.error(`concentration: ${line}`);
}
