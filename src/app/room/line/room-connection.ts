import { DestroyRef, Injectable, inject, signal } from '@angular/core';
import { BehaviorSubject, Subject, filter, firstValueFrom, timer } from 'rxjs';
import {
  Accepted,
  Arrival,
  ROOM_LIMITS,
  RoomRefusal,
  RoomRequest,
  Welcome,
  tidyCode,
} from '../../../engine/room/protocol';
import { RoomUpdate } from '../../../engine/room/room-view';
import { ROOM_PLACES, RoomPlace, isSamePlace, mergePlaces } from '../../data/room-places';
import { injectStore } from '../../data/storage/local-storage.service';
import { NEW_ROOM_SOCKET } from './room-socket';

/** `absent`: no server has answered yet. `dropped`: one did, and is being looked for again. */
export type LineState = 'connecting' | 'absent' | 'connected' | 'dropped';

const NOT_CONNECTED: RoomRefusal = {
  refused: 'The room server cannot be reached. Check your connection.',
  cause: 'unsaved',
};
const TOO_LARGE: RoomRefusal = {
  refused: `This pack is more than the ${ROOM_LIMITS.messageBytes / 1000} kB that a room takes. Split it in the workshop.`,
};
/** Milliseconds before something that was not saved is sent again. */
const RESEND_AFTER = 1000;

/** This page's line to the room server. It returns to its place by itself after any break. */
@Injectable()
export class RoomConnection {
  private readonly socket = inject(NEW_ROOM_SOCKET)();
  private readonly places = injectStore(ROOM_PLACES);
  private readonly inRoom = new BehaviorSubject(false);
  /** Where to return to after a break. */
  private place: RoomPlace | null = null;
  /** The server takes one arrival at a time. */
  private arriving: Promise<unknown> = Promise.resolve();
  private destroyed = false;

  readonly line = signal<LineState>('connecting');
  /** Null until this device is in a room. */
  readonly welcome = signal<Welcome | null>(null);
  /** The first after each arrival is the whole state, and comes just before the welcome. */
  readonly updates = new Subject<RoomUpdate>();
  /** Why the server cannot save just now. */
  readonly trouble = signal('');
  /** Why the server will not take this connection: one of `VERSION_CLASH`, or a sentence. */
  readonly objection = signal('');
  /** Why this device is out of its room. */
  readonly dismissal = signal('');
  /** Whether it has asked to be let out, and so may come back. */
  readonly leaving = signal(false);

  constructor() {
    const { socket } = this;
    socket.on('connect', () => {
      this.line.set('connected');
      this.trouble.set('');
      void this.returnToPlace();
    });
    socket.on('connect_error', ({ message }) => {
      if (!socket.active) this.objection.set(message);
      else if (this.line() === 'connecting') this.line.set('absent');
    });
    socket.on('disconnect', () => {
      this.inRoom.next(false);
      this.line.set('dropped');
    });
    socket.on('update', (update) => this.updates.next(update));
    socket.on('trouble', (message) => this.trouble.set(message));
    socket.on('dismissed', (message) => this.dismiss(message));
    socket.on('echo', (reply) => reply());
    inject(DestroyRef).onDestroy(() => {
      this.destroyed = true;
      socket.disconnect();
    });
  }

  lastPlace(role: RoomPlace['role']): RoomPlace | undefined {
    return this.places.value().find((place) => place.role === role);
  }

  async open(): Promise<RoomRefusal | null> {
    const token = freshToken();
    const answer = await this.arrive({ type: 'open', token });
    if ('refused' in answer) return answer;
    this.settle({ code: answer.code, role: 'opener', token, name: '', at: Date.now() }, answer);
    return null;
  }

  /** With no name, it only returns to a place that this browser has, and `no-place` says it has none. */
  async enter(typed: string, role: RoomPlace['role'], name?: string): Promise<RoomRefusal | null> {
    const code = tidyCode(typed);
    const known = this.places.value().find((place) => isSamePlace({ code, role }, place));
    const token = known?.token ?? freshToken();
    const place = { code, role, token, name: name ?? known?.name ?? '', at: Date.now() };
    // Kept first: the server may seat it even if the answer is lost.
    if (name !== undefined) this.keep(place);
    const answer = await this.arrive({ type: 'enter', code, token, name });
    if ('refused' in answer) {
      if (answer.cause === 'no-room') this.forget(place);
      return answer;
    }
    this.settle(place, answer);
    return null;
  }

  /** Sent once, and refused if the line is down. */
  async ask(request: RoomRequest): Promise<Accepted | RoomRefusal> {
    if (!this.inRoom.value) return NOT_CONNECTED;
    if (request.type === 'remove') this.leaving.set(request.member === this.welcome()?.you);
    // Far past the limit, the server would hang up instead of answering.
    if (new Blob([JSON.stringify(request)]).size > ROOM_LIMITS.messageBytes) return TOO_LARGE;
    return this.socket.emitWithAck('request', request).catch(() => NOT_CONNECTED);
  }

  /** Sent until it is answered, which is safe because it names the move that it follows. */
  async insist(request: RoomRequest & { after: number }): Promise<Accepted | RoomRefusal> {
    for (;;) {
      await firstValueFrom(this.inRoom.pipe(filter(Boolean)));
      const answer = await this.ask(request);
      if (!isUnsaved(answer) || this.destroyed) return answer;
      await firstValueFrom(timer(RESEND_AFTER));
    }
  }

  private async arrive(arrival: Arrival): Promise<Welcome | RoomRefusal> {
    // While it first connects, Socket.IO holds the message.
    if (this.line() === 'absent' || this.line() === 'dropped') return NOT_CONNECTED;
    const answer = this.arriving.then(() =>
      this.socket.emitWithAck('arrive', arrival).catch(() => NOT_CONNECTED),
    );
    this.arriving = answer;
    return answer;
  }

  private async returnToPlace(): Promise<void> {
    const { place, socket } = this;
    const connection = socket.id;
    while (place && socket.connected && socket.id === connection) {
      const answer = await this.arrive({ type: 'enter', code: place.code, token: place.token });
      if ('code' in answer) return this.settle({ ...place, at: Date.now() }, answer);
      if (answer.cause === 'no-room') return this.dismiss('This room has closed.');
      if (answer.cause === 'no-place') return this.dismiss('You are no longer in this room.');
      await firstValueFrom(timer(RESEND_AFTER));
    }
  }

  private settle(place: RoomPlace, welcome: Welcome): void {
    this.place = place;
    this.keep(place);
    this.welcome.set(welcome);
    this.inRoom.next(true);
  }

  private dismiss(why: string): void {
    this.place = null;
    this.dismissal.set(why);
    this.socket.disconnect();
  }

  private keep(place: RoomPlace): void {
    this.places.update((places) => mergePlaces([place], places));
  }

  private forget(place: RoomPlace): void {
    const without = (places: readonly RoomPlace[]): RoomPlace[] =>
      places.filter((other) => !isSamePlace(place, other));
    if (without(this.places.value()).length < this.places.value().length)
      this.places.update(without);
  }
}

function isUnsaved(answer: Accepted | RoomRefusal): boolean {
  return 'refused' in answer && answer.cause === 'unsaved';
}

function freshToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}
