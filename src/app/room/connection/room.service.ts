import { Injectable, Signal, computed, inject, signal } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';
import { Subject, map, startWith, switchMap, timer } from 'rxjs';
import { Seat } from '../../../engine/seats';
import { seesEveryone } from '../../../engine/room/crowd/crowd-seating';
import { NOTHING_KNOWN, everyoneKnown, withNews } from '../../../engine/room/crowd/news';
import { NO_PIECES, withPacked } from '../../../engine/room/packed-pieces';
import { PeopleView } from '../../../engine/room/people';
import {
  Permission,
  Power,
  Standpoint,
  hasHost,
  permission,
} from '../../../engine/room/permissions';
import { Accepted, RoomRequest } from '../../../engine/room/protocol';
import { RoomRefusal } from '../../../engine/room/refusals';
import { LobbyView, RoomUpdate, ScoreView } from '../../../engine/room/room-view';
import { roomRefusalWords } from '../../../words/rooms';
import { RoomConnection } from './room-connection';

type WithoutAfter<Request> = Request extends { after: number } ? Omit<Request, 'after'> : never;
/** A request that follows a move. */
export type MoveRequest = WithoutAfter<RoomRequest>;

/** Milliseconds. */
const REFUSAL_SHOWN = 5000;

const NOBODY: PeopleView = {
  way: 'turns',
  teams: [],
  madeUpNames: false,
  codeHidden: false,
  members: [],
  seats: [],
  standIn: null,
  lastRemoved: null,
  locked: false,
  mayStart: false,
};

/** The room as this device knows it, and its way of asking for a change. */
@Injectable()
export class RoomService {
  private readonly connection = inject(RoomConnection);
  private readonly refusals = new Subject<string>();
  /** Moves on their way. The last resolves with the move that the next may follow, or null. */
  private queue: { readonly text: string; readonly done: Promise<number | null> }[] = [];

  readonly latest = signal<RoomUpdate | null>(null);
  /** What the news has told: this device's own, and a crowd's show. */
  readonly known = signal(NOTHING_KNOWN);
  private readonly listed = signal(NOBODY);
  private readonly told = computed(() => ({ me: this.known().me, members: this.known().members }), {
    equal: (one, other) => one.me === other.me && one.members === other.members,
  });
  /** The staff and other big screens know every member. A guest knows only some of a crowd. */
  readonly people = computed(() => everyoneKnown(this.listed(), this.told()));
  readonly lobby = signal<LobbyView | null>(null);
  readonly standings = signal<readonly ScoreView[]>([]);
  /** All that has been sent of this round's rebus, in Take turns. */
  held = NO_PIECES;
  /** Each update, once the signals above hold it. */
  readonly updates = new Subject<RoomUpdate>();
  /** For a few seconds: why a request was refused, unless it only came too late. */
  readonly refusal = toSignal(
    this.refusals.pipe(
      switchMap((why) =>
        timer(REFUSAL_SHOWN).pipe(
          map(() => ''),
          startWith(why),
        ),
      ),
    ),
    { initialValue: '' },
  );

  readonly me = computed(() => (this.connection.welcome() && this.told().me) ?? undefined);
  readonly seat = computed(() => {
    const place = this.me()?.place;
    return typeof place === 'number' && this.people().way === 'turns' ? place : null;
  });
  /** For the screen: null while the staff have hidden it. */
  readonly shownCode = computed(() =>
    this.people().codeHidden ? null : (this.connection.welcome()?.code ?? null),
  );
  /** How many have joined. Null on a player's phone, which is not told. */
  readonly headCount = computed(() => {
    const me = this.me();
    return me && seesEveryone(me) ? this.people().members.filter(({ name }) => name).length : null;
  });
  readonly inLobby = computed(() => !this.latest()?.moment);
  readonly isHost = computed(() => this.me()?.place === 'host');
  readonly hasHost = computed(() => hasHost(this.people()));
  /** Null until this device is among the people. */
  readonly standpoint = computed((): Standpoint | null => {
    const me = this.me();
    return me ? { me, people: this.people(), moment: this.latest()?.moment ?? null } : null;
  });
  readonly runsRoom = computed(() => !!this.may('run-room'));

  /** A host calls for every seat that people play. */
  readonly ownSeats = this.peopleSeats((seat) => this.isHost() || seat === this.seat());
  readonly farSeats = this.peopleSeats((seat) => !this.ownSeats().includes(seat));

  constructor() {
    this.connection.news
      .pipe(takeUntilDestroyed())
      .subscribe((news) => this.known.update((known) => withNews(known, news)));
    this.connection.updates.pipe(takeUntilDestroyed()).subscribe((update) => {
      const [now, before] = [update.game, this.latest()?.game];
      const sameRound = now?.gameId === before?.gameId && now?.kind === before?.kind;
      this.held = withPacked(sameRound ? this.held : NO_PIECES, update);
      if (update.people) this.listed.set(update.people);
      if (update.lobby) this.lobby.set(update.lobby);
      if (update.standings) this.standings.set(update.standings);
      this.latest.set(update);
      this.updates.next(update);
    });
  }

  may(power: Power): Permission {
    const from = this.standpoint();
    return from && permission(power, from);
  }

  /** Once the staff have arranged something for the way on the screen, no arrival may change it. */
  keepWay(): void {
    if (!this.inLobby() || !this.runsRoom()) return;
    void this.ask({ type: 'set-up', changes: { way: this.people().way } });
  }

  /** For a change of seats, and anything else that follows no move. */
  async ask(request: RoomRequest): Promise<Accepted | null> {
    return this.reported(await this.connection.ask(request));
  }

  /**
   * A second tap need not wait for the first to be answered: it follows it, or falls with it.
   * Resolves with whether it was made.
   */
  async move(move: MoveRequest): Promise<boolean> {
    const text = JSON.stringify(move);
    if (this.queue.some((waiting) => waiting.text === text)) return false;
    const earlier = this.queue.at(-1)?.done ?? Promise.resolve(this.lastBefore(move) ?? null);
    const done = earlier.then(async (after) => {
      const answer = after === null ? null : await this.connection.insist({ ...move, after });
      this.queue = this.queue.filter((waiting) => waiting.text !== text);
      return (answer && this.reported(answer))?.move ?? null;
    });
    this.queue.push({ text, done });
    return (await done) !== null;
  }

  /** For what is no use late, such as a buzz. */
  moveNow(move: MoveRequest): void {
    void this.connection.askNow({ ...move, after: this.latest()?.move ?? 0 });
  }

  /** A move in a crowd, or a watcher's guess, follows only that person's last. */
  private lastBefore({ type }: MoveRequest): number | undefined {
    const { own, guessing } = this.known();
    return type === 'move' ? own?.moves : type === 'guess' ? guessing?.made : this.latest()?.move;
  }

  private peopleSeats(where: (seat: Seat) => boolean): Signal<Seat[]> {
    return computed(
      () =>
        this.people().seats.flatMap(({ computer }, seat) => (!computer && where(seat) ? seat : [])),
      { equal: (one, other) => one.join() === other.join() },
    );
  }

  private reported(answer: Accepted | RoomRefusal): Accepted | null {
    if (!('refused' in answer)) return answer;
    if (answer.cause !== 'stale') this.refusals.next(roomRefusalWords(answer));
    return null;
  }
}
