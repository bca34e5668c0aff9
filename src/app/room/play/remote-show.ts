import { DestroyRef, Injectable, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BehaviorSubject } from 'rxjs';
import { withPieces } from '../../../engine/room/packed-pieces';
import { RoomUpdate } from '../../../engine/room/room-view';
import { RoundEvent, Typed } from '../../../engine/rounds/round';
import { wallView } from '../../../engine/rounds/wall/wall-game';
import { Seat } from '../../../engine/seats';
import { LiveShow, Update } from '../../live-game/live-show';
import { MoveRequest, RoomService } from '../connection/room.service';

/** Milliseconds: the most that a move waits for this stage, which may be hidden or covered. */
const LONGEST_WAIT = { miss: 4000, headStart: 12_000 };

/** A show that a room's server referees and times. */
@Injectable()
export class RemoteShow implements LiveShow {
  private readonly room = inject(RoomService);
  private shown = this.room.latest();
  private playedOut = false;
  /** Set while the wall shows squares to remember. A quicker player must not cut that short. */
  private studying: ReturnType<typeof setTimeout> | null = null;
  private waiting: RoomUpdate[] = [];

  readonly updates = new BehaviorSubject<Update>({ events: [], view: null });
  /** The connection mends itself, and the room's page says when it is down. */
  readonly failure = signal(null);

  constructor() {
    if (this.shown) this.show({ ...this.shown, events: [] });
    this.room.updates.pipe(takeUntilDestroyed()).subscribe((update) => this.take(update));
    effect(() => {
      const [own, far, isHost] = [this.room.ownSeats(), this.room.farSeats(), this.room.isHost()];
      const { view } = this.updates.value;
      const isSame = view?.ownSeats === own && view.farSeats === far && view.isHost === isHost;
      if (view && !isSame) untracked(() => this.retry());
    });
    inject(DestroyRef).onDestroy(() => this.stopStudying());
  }

  send(seat: Seat, intent: Typed): void {
    const forEveryone = intent.type === 'give-up' || intent.type === 'speed';
    if (!forEveryone && !this.room.ownSeats().includes(seat)) return;
    const move: MoveRequest = { type: 'play', seat, intent: { ...intent } };
    if (intent.type === 'buzz') this.room.moveNow(move);
    else this.room.move(move);
  }

  caughtUp(): void {
    this.playedOut = true;
    this.catchUp();
    this.cue();
  }

  retry(): void {
    this.publish([]);
  }

  private take(update: RoomUpdate): void {
    const { game, events } = update;
    const last = this.waiting.at(-1) ?? this.shown;
    const isNews = events.length || JSON.stringify(game) !== JSON.stringify(last?.game);
    // Someone coming or going is no news to the stage.
    if (!isNews) return this.cue();
    this.waiting.push(update);
    const isTurn = game?.gameId === last?.game?.gameId && wallView(game)?.speed === null;
    const undone = events.some(({ type }) => type === 'undone');
    if (!this.studying || !isTurn || undone) this.catchUp();
  }

  private catchUp(): void {
    this.stopStudying();
    for (const update of this.waiting.splice(0)) this.show(update);
  }

  private show(update: RoomUpdate): void {
    const { events, game } = update;
    const [wall, isNewGame] = [wallView(game), game?.gameId !== this.updates.value.view?.gameId];
    const missed = wall && events.some(({ type }) => type === 'missed');
    this.shown = update;
    if (events.length || isNewGame) this.stopStudying();
    if (missed || (isNewGame && wall?.opening.length)) {
      const longest = missed ? LONGEST_WAIT.miss : LONGEST_WAIT.headStart;
      this.studying = setTimeout(() => this.catchUp(), longest);
    }
    this.publish(events);
  }

  private stopStudying(): void {
    if (this.studying) clearTimeout(this.studying);
    this.studying = null;
  }

  /** Sent again with each update, since a server that has just started has not heard it. */
  private cue(): void {
    if (this.playedOut && this.room.latest()?.awaitsCue) this.room.moveNow({ type: 'cue' });
  }

  private publish(events: readonly RoundEvent[]): void {
    const { room } = this;
    const game = this.shown?.game ?? null;
    const view = game && {
      ...withPieces(game, room.held.pieces),
      ownSeats: room.ownSeats(),
      farSeats: room.farSeats(),
      isHost: room.isHost(),
    };
    this.playedOut = false;
    this.updates.next({ events, view });
  }
}
