import { Injectable, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BehaviorSubject } from 'rxjs';
import { GameEvent, Intent, Seat } from '../../../engine/game/state';
import { LiveGame, TableView, Update } from '../../live-game/live-game';
import { Move, RoomService } from '../line/room.service';

/** A game that a room's server referees. */
@Injectable()
export class RemoteGame implements LiveGame {
  private readonly room = inject(RoomService);
  private shownMove = -1;
  private playedOut = false;

  readonly updates = new BehaviorSubject<Update>({ events: [], view: null });
  /** The connection mends itself, and the room's page says when it is down. */
  readonly failure = signal(null);

  constructor() {
    this.publish([]);
    this.room.updates.pipe(takeUntilDestroyed()).subscribe(({ move, events }) => {
      if (move === this.shownMove) this.cue();
      else this.publish(events);
    });
    effect(() => {
      const [own, far] = [this.room.ownSeats(), this.room.farSeats()];
      const { view } = this.updates.value;
      if (view && (view.ownSeats !== own || view.farSeats !== far))
        untracked(() => this.publish([]));
    });
  }

  send(seat: Seat, intent: Intent): void {
    if (intent.type === 'tick' || !this.room.ownSeats().includes(seat)) return;
    const move: Move = { type: 'play', seat, intent };
    if (intent.type === 'buzz') this.room.moveNow(move);
    else this.room.move(move);
  }

  caughtUp(): void {
    this.playedOut = true;
    this.cue();
  }

  retry(): void {
    this.publish([]);
  }

  /** Sent again with each update, since a server that has just started has not heard it. */
  private cue(): void {
    if (this.playedOut && this.room.latest()?.awaitsCue) this.room.moveNow({ type: 'cue' });
  }

  private publish(events: readonly GameEvent[]): void {
    const { game, move } = this.room.latest() ?? { game: null, move: -1 };
    const view: TableView | null = game && {
      ...game,
      ownSeats: this.room.ownSeats(),
      farSeats: this.room.farSeats(),
      squares: game.squares.map((square, index) =>
        square.face === 'puzzle' ? { ...square, piece: this.room.pieces[index + 1] } : square,
      ),
    };
    this.shownMove = move;
    this.playedOut = false;
    this.updates.next({ events, view });
  }
}
