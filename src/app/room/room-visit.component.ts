import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  output,
} from '@angular/core';
import { RoomPlace } from '../data/room-places';
import { keepScreenAwake } from '../shared/screen';
import { SoundService } from '../shared/sound/sound.service';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { PopupService } from '../shared/ui/popups';
import { CrowdStageComponent } from './crowd/crowd-stage.component';
import { JoinRoomComponent } from './entrance/join-room.component';
import { ObjectionComponent } from './entrance/objection.component';
import { OpenRoomComponent } from './entrance/open-room.component';
import { RoomConnection } from './connection/room-connection';
import { holdRoomPhotos } from './connection/room-photos';
import { keepRoomRecords } from './connection/room-records';
import { RoomService } from './connection/room.service';
import { LobbyComponent } from './lobby/lobby.component';
import { RoomPlayComponent } from './play/room-play.component';
import { RoomNoticeComponent } from './room-notice.component';
import { RoomSound } from './room-sound';

export interface Entered {
  readonly code: string;
  readonly isHidden: boolean;
}

/** One device's time in one room: the way in, the lobby and the games. */
@Component({
  selector: 'app-room-visit',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CrowdStageComponent,
    DeadEndComponent,
    JoinRoomComponent,
    LobbyComponent,
    ObjectionComponent,
    OpenRoomComponent,
    RoomNoticeComponent,
    RoomPlayComponent,
  ],
  providers: [
    RoomConnection,
    RoomService,
    RoomSound,
    { provide: SoundService, useExisting: RoomSound },
  ],
  styles: ':host { display: block; }',
  host: {
    '[attr.data-room]': 'inside()',
    '[attr.data-seat]': 'inside() && room.seat()',
    '[attr.data-people]': 'inside() && room.headCount()',
  },
  template: `
    @if (connection.objection(); as objection) {
      <app-objection [objection]="objection" />
    } @else if (connection.dismissal(); as message) {
      <app-dead-end heading="Out of the room" [message]="message">
        <button type="button" class="button" (click)="rejoined.emit()">
          {{ connection.leaving() ? 'Join again' : 'Try again' }}
        </button>
      </app-dead-end>
    } @else if (inside()) {
      @if (room.known().crowd) {
        <app-crowd-stage />
      } @else if (room.latest()?.game) {
        <app-room-play />
      } @else {
        <app-lobby />
      }
      <app-room-notice />
    } @else if (arrivesAs() === 'opener') {
      <app-open-room [code]="code()" />
    } @else {
      <app-join-room [code]="code()" />
    }
  `,
})
export class RoomVisitComponent {
  readonly arrivesAs = input.required<RoomPlace['role']>();
  /** From the link; empty if it has none. */
  readonly code = input.required<string>();
  readonly entered = output<Entered>();
  readonly rejoined = output();

  protected readonly connection = inject(RoomConnection);
  protected readonly room = inject(RoomService);

  /** The room's code, while this device is in it. */
  protected readonly inside = computed(() => {
    const { dismissal, objection, welcome } = this.connection;
    return this.room.me() && !dismissal() && !objection() ? (welcome()?.code ?? null) : null;
  });

  constructor() {
    keepRoomRecords();
    holdRoomPhotos();
    keepScreenAwake(() => !!this.inside());
    const popups = inject(PopupService);
    effect((onCleanup) => {
      if (!this.inside() || this.room.people().way !== 'everyone') return;
      popups.help = 'crowd-help';
      onCleanup(() => (popups.help = 'help'));
    });
    effect(() => {
      const code = this.inside();
      if (code) this.entered.emit({ code, isHidden: !this.room.shownCode() });
    });
  }
}
