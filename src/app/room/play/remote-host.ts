import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { NEVER } from 'rxjs';
import { HostIntent } from '../../../engine/rounds/wall/host';
import { AnswerCard } from '../../../engine/packs/links/answer-card';
import { ClockReading, Pause } from '../../../engine/room/protocol';
import { OPENER } from '../../../engine/room/seating';
import { GameHost } from '../../live-game/game-host';
import { RoomConnection } from '../connection/room-connection';
import { RoomService } from '../connection/room.service';

/** A host's powers over a game that a room's server referees. */
@Injectable()
export class RemoteHost implements GameHost {
  private readonly room = inject(RoomService);
  private readonly connection = inject(RoomConnection);
  /** Changes whenever there is another answer to know. */
  private readonly question = computed(() => {
    const { game, bonus } = this.room.latest() ?? {};
    const solved = bonus?.kind === 'double-play' ? bonus.view.solved : '';
    return this.room.isHost() && game ? `${game.gameId} ${solved}` : null;
  });

  private readonly paused = signal<Pause>(null);

  readonly answer = signal<AnswerCard | null>(null);
  readonly isOwnDevice = computed(() => this.room.me()?.id !== OPENER);
  /** The room's page shows every refusal. */
  readonly refusals = NEVER;

  constructor() {
    effect(() => {
      const pause = this.paused();
      // Said again on each return, or a Go on that was pressed offline would hold everyone up.
      if (!this.room.isHost() || !this.connection.welcome()) return;
      untracked(() => this.room.moveNow({ type: 'pause', pause }));
    });
    effect(async (onCleanup) => {
      let wanted = true;
      onCleanup(() => (wanted = false));
      this.answer.set(null);
      // Each return to the room brings a new welcome, and so another try.
      if (!this.question() || !this.connection.welcome()) return;
      const reply = await this.room.ask({ type: 'answer' });
      if (wanted) this.answer.set(reply?.answer ?? null);
    });
  }

  send(intent: HostIntent): void {
    this.room.move({ type: 'host', intent });
  }

  pause(pause: Pause): void {
    this.paused.set(pause);
  }

  showClock(clock: ClockReading): void {
    void this.connection.ask({ type: 'clock', clock });
  }
}
