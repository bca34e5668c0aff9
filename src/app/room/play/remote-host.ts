import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { NEVER, filter } from 'rxjs';
import { HostIntent } from '../../../engine/rounds/round';
import { AnswerCard } from '../../../engine/packs/links/answer-card';
import { renderPiece } from '../../../engine/rebus/art/render';
import { Accepted, ClockReading, Pause } from '../../../engine/room/protocol';
import { OPENER } from '../../../engine/room/seating';
import { SettingsService } from '../../data/settings.service';
import { GameHost } from '../../live-game/game-host';
import { svgAddress } from '../../shared/svg-address';
import { RoomConnection } from '../connection/room-connection';
import { RoomService } from '../connection/room.service';

/** A host's powers over a game that a room's server referees. */
@Injectable()
export class RemoteHost implements GameHost {
  private readonly room = inject(RoomService);
  private readonly connection = inject(RoomConnection);
  private readonly settings = inject(SettingsService);
  private readonly solved = toSignal(
    this.room.updates.pipe(filter(({ events }) => events.some(({ type }) => type === 'right'))),
  );
  /** Changes whenever there is another answer to know. */
  private readonly question = computed(() => {
    const game = this.room.latest()?.game;
    return this.room.isHost() && game ? `${game.gameId} ${game.kind} ${this.solved()?.move}` : null;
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
      if (wanted) this.answer.set(reply && this.cardFrom(reply));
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

  private cardFrom({ answer, whole }: Accepted): AnswerCard | null {
    const picture = whole && svgAddress(renderPiece(whole, false, this.settings.look()));
    return answer ? { ...answer, picture } : null;
  }
}
