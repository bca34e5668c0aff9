// What players and the log are told when something fails.
import { RoomRefusal } from '../../engine/room/refusals';
import { DamagedRoom, NoSpace, StoreFailure, UnknownOutcome } from './store';

export const UNSAVED: RoomRefusal = { refused: 'unsaved', cause: 'unsaved' };
const UNKNOWN: RoomRefusal = { refused: 'perhaps-saved', cause: 'unknown' };
const DAMAGED: RoomRefusal = { refused: 'damaged-room', cause: 'damaged' };
/** Milliseconds between two lines in the log about a lack of space. */
const REMIND_AFTER = 60 * 60 * 1000;

export class Troubles {
  /** Why no room can be saved just now; null while they can. */
  current: RoomRefusal | null = null;
  private readonly damaged = new Set<string>();
  private remindedAt = -Infinity;
  private silent = false;

  constructor(
    private readonly tellEveryone: (why: RoomRefusal | null) => void,
    private readonly closeRoom: (code: string, why: RoomRefusal) => void,
  ) {}

  /** Gives the answer for whoever asked. Errors hold no token, only its hash. */
  report(error: unknown): RoomRefusal {
    if (error instanceof DamagedRoom) {
      if (!this.damaged.has(error.code)) log(error.message);
      this.damaged.add(error.code);
      this.closeRoom(error.code, DAMAGED);
      return DAMAGED;
    }
    if (error instanceof NoSpace) {
      if (error.scope === 'server') this.remindOfSpace();
      return { refused: error.scope === 'server' ? 'server-full' : 'share-used' };
    }
    if (error instanceof StoreFailure) {
      this.change(UNSAVED, `rooms cannot be saved: ${error.message}`);
      return error instanceof UnknownOutcome ? UNKNOWN : UNSAVED;
    }
    console.error('concentration:', error);
    return { refused: 'server-error' };
  }

  clear(): void {
    this.change(null, 'rooms can be saved again.');
  }

  /** A store that is being closed fails, and that is no news. */
  silence(): void {
    this.silent = true;
  }

  private change(trouble: RoomRefusal | null, line: string): void {
    if (trouble === this.current || this.silent) return;
    this.current = trouble;
    log(line);
    this.tellEveryone(trouble);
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
