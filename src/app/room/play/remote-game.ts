import { DestroyRef, Injectable, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BehaviorSubject } from 'rxjs';
import { GameEvent, Intent } from '../../../engine/rounds/wall/state';
import { Seat } from '../../../engine/seats';
import { RoomUpdate } from '../../../engine/room/room-view';
import { LiveGame, TableView, Update } from '../../live-game/live-game';
import { Move, RoomService } from '../connection/room.service';

/** Milliseconds: the most that a move waits for this stage, which may be hidden or covered. */
const LONGEST_WAIT = { miss: 4000, headStart: 12_000 };

/** A game that a room's server referees. */
@Injectable()
export class RemoteGame implements LiveGame {
  private readonly room = inject(RoomService);
  private shown = this.room.latest();
  private playedOut = false;
  /** Set while the stage shows squares to remember. A quicker player must not cut that short. */
  private studying: ReturnType<typeof setTimeout> | null = null;
  private waiting: RoomUpdate[] = [];

  readonly updates = new BehaviorSubject<Update>({ events: [], view: null });
  /** The connection mends itself, and the room's page says when it is down. */
  readonly failure = signal(null);

  constructor() {
    if (this.shown) this.show({ ...this.shown, events: [] });
    this.room.updates.pipe(takeUntilDestroyed()).subscribe((update) => this.take(update));
    effect(() => {
      const [own, far] = [this.room.ownSeats(), this.room.farSeats()];
      const { view } = this.updates.value;
      if (view && (view.ownSeats !== own || view.farSeats !== far)) untracked(() => this.retry());
    });
    inject(DestroyRef).onDestroy(() => this.stopStudying());
  }

  send(seat: Seat, intent: Intent): void {
    if (intent.type === 'tick') return;
    const forEveryone = intent.type === 'give-up' || intent.type === 'speed';
    if (!forEveryone && !this.room.ownSeats().includes(seat)) return;
    const move: Move = { type: 'play', seat, intent };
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
    const last = this.waiting.at(-1) ?? this.shown;
    const renamed = `${update.game?.names}` !== `${last?.game?.names}`;
    if (update.move === last?.move && !renamed) return this.cue();
    this.waiting.push(update);
    const isTurn = update.game?.gameId === last?.game?.gameId && update.game?.speed === null;
    const undone = update.events.some(({ type }) => type === 'undone');
    if (!this.studying || !isTurn || undone) this.catchUp();
  }

  private catchUp(): void {
    this.stopStudying();
    for (const update of this.waiting.splice(0)) this.show(update);
  }

  private show(update: RoomUpdate): void {
    const { events, game } = update;
    const isNewGame = game?.gameId !== this.updates.value.view?.gameId;
    const missed = events.some(({ type }) => type === 'missed');
    this.shown = update;
    if (events.length || isNewGame) this.stopStudying();
    if (missed || (isNewGame && game?.opening.length)) {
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

  private publish(events: readonly GameEvent[]): void {
    const game = this.shown?.game ?? null;
    const view: TableView | null = game && {
      ...game,
      ...(game.packSize > 0 && {
        placeInPack: { number: game.gamesBefore + 1, total: game.packSize },
      }),
      ownSeats: this.room.ownSeats(),
      farSeats: this.room.farSeats(),
      squares: game.squares.map((square, index) =>
        square.face === 'puzzle' ? { ...square, piece: this.room.pieces[index + 1] } : square,
      ),
    };
    this.playedOut = false;
    this.updates.next({ events, view });
  }
}
