import { DueChange } from '../../engine/room/due';
import { Room } from '../../engine/room/room';

export interface Pacing {
  /** Multiplies the waits of computers and clocks. */
  readonly pace: number;
  /** Multiplies the time that people get to act. */
  readonly patience: number;
}

/** Milliseconds before a due change that could not be stored is tried again. */
const RETRY = 1000;
/** Milliseconds for a crowd's phones to come back after an outage, before its clock goes on. */
const REGATHERING = 5000;

/**
 * Waits for what a room does by itself. Every server that holds the room does this, and the store
 * lets one of them make the change.
 */
export class RoomClock {
  private timer: NodeJS.Timeout | null = null;
  /** What the timer waits for a person to do, and until when. */
  private deadline: { readonly timeTo: DueChange['timeTo']; readonly at: number } | null = null;
  /** A crowd's show has stood still through no choice of the staff's. */
  private stalled = true;

  constructor(
    private readonly pacing: Pacing,
    private readonly dueIn: (room: Room) => DueChange | null,
    /** `isDue` says whether the wait still stands, once the room has a turn for it. */
    private readonly rang: (isDue: () => boolean) => void,
  ) {}

  get timeToAnswer(): number | undefined {
    const { deadline } = this;
    return deadline?.timeTo === 'answer' ? Math.round(deadline.at - performance.now()) : undefined;
  }

  get waitsForPerson(): boolean {
    return !!this.deadline;
  }

  /** `before` is null for a room that has just been read. */
  follow(before: Room | null, now: Room): void {
    if (!now.crowd || (before && before.crowd?.step !== now.crowd.step)) this.stalled = false;
    if (before && this.isOutdated(before, now)) this.stop();
    this.start(now);
  }

  start(room: Room): void {
    if (this.timer) return;
    const due = this.dueIn(room);
    this.stalled ||= !due && !!room.crowd;
    if (!due) return;
    const { pause, timeTo } = due;
    const regathering = room.crowd && this.stalled && pause > 0 ? REGATHERING : 0;
    const wait = (pause + regathering) * (timeTo ? this.pacing.patience : this.pacing.pace);
    this.ringIn(wait);
    this.deadline = timeTo ? { timeTo, at: performance.now() + wait } : null;
  }

  /**
   * The store would have refused people's moves too, so their time begins again. A crowd's waits to
   * be started, which it is once the store works and the phones have been told so.
   */
  afterFailure(room: Room, waitedForPerson: boolean): void {
    this.stop();
    this.stalled = true;
    if (waitedForPerson) this.start(room);
    else if (!room.crowd) this.ringIn(RETRY);
  }

  stop(): void {
    if (this.timer) clearTimeout(this.timer);
    this.timer = this.deadline = null;
  }

  private ringIn(milliseconds: number): void {
    const timer = setTimeout(() => this.rang(() => this.timer === timer), milliseconds);
    this.timer = timer;
  }

  private isOutdated(before: Room, now: Room): boolean {
    if (before.crowd || now.crowd) return before.crowd?.step !== now.crowd?.step;
    // The wait for other buzzes runs from the first.
    if (before.series?.buzzes.length && now.series?.buzzes.length) return false;
    // Coming and going buys a player no more time, but a computer or a host may have taken over.
    const takenOver = !!this.deadline && this.dueIn(now)?.timeTo !== this.deadline.timeTo;
    return now.move !== before.move || takenOver;
  }
}
