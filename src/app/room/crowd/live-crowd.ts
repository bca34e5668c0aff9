import { Injectable, computed, inject } from '@angular/core';
import { isPlayer } from '../../../engine/room/crowd/crowd-seating';
import { CrowdIntent } from '../../../engine/room/protocol';
import { Command } from '../../../engine/show/crowd/crowd-show';
import { RoomService } from '../connection/room.service';

/** The show that everyone plays, as this device knows it, and this device's part in it. */
@Injectable()
export class LiveCrowd {
  private readonly room = inject(RoomService);

  /** Each changes only when it has been told of a change. */
  readonly view = computed(() => this.room.known().crowd);
  readonly own = computed(() => this.room.known().own);
  readonly pieces = computed(() => this.room.known().pieces);
  readonly marks = computed(() => this.room.known().marks);
  readonly members = computed(() => this.room.known().members);

  readonly isScreen = computed(() => {
    const me = this.room.me();
    return !me || !isPlayer(me);
  });

  readonly mayMove = computed(() => {
    const view = this.view();
    return view?.phase === 'play' && !view.paused && !!this.own()?.plays;
  });

  /** Resolves with whether it was made. */
  async send(intent: CrowdIntent): Promise<boolean> {
    const view = this.view();
    return !!view && this.mayMove() && this.room.move({ type: 'move', dealt: view.dealt, intent });
  }

  command(command: Command): void {
    void this.room.ask({ type: 'command', dealt: this.view()?.dealt ?? 0, command });
  }
}
