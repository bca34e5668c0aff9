import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Permission, Power, isHosted } from '../../../engine/room/permissions';
import { shortName } from '../../../words/short-names';
import { CarStageComponent } from '../../concentration/car/car-stage.component';
import { ConcentrationComponent } from '../../concentration/concentration.component';
import { DoublePlayStageComponent } from '../../concentration/double-play/double-play-stage.component';
import { DeskComponent } from '../../concentration/host/desk.component';
import { OpeningComponent } from '../../concentration/show/opening.component';
import { BONUS_ROUNDS } from '../../data/games/saved-games.service';
import { GameHost } from '../../live-game/game-host';
import { LiveCarRound, LiveDoublePlay } from '../../live-game/live-bonus-round';
import { LiveGame } from '../../live-game/live-game';
import { POWERS } from '../../live-game/powers';
import { RoomConnection } from '../connection/room-connection';
import { RoomService } from '../connection/room.service';
import { ControllerDirective } from './controller.directive';
import { FarClockComponent } from './far-clock.component';
import { HostAnswerComponent } from './host-answer.component';
import { RemoteCarRound, RemoteDoublePlay } from './remote-bonus-rounds';
import { RemoteGame } from './remote-game';
import { RemoteHost } from './remote-host';
import { RoomButtonComponent } from './room-button.component';
import { RoomDialogComponent } from './room-dialog.component';
import { ScreenDeskComponent } from './screen-desk.component';

/** Letters that a phone's top bar has room for. */
const LONGEST_HEADING = 9;

function powersInRoom(): (power: Power) => Permission {
  const room = inject(RoomService);
  return (power) => room.may(power);
}

/** A room's game or bonus round, on the same stages as at one browser. */
@Component({
  selector: 'app-room-play',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    CarStageComponent,
    ConcentrationComponent,
    ControllerDirective,
    DeskComponent,
    DoublePlayStageComponent,
    FarClockComponent,
    HostAnswerComponent,
    OpeningComponent,
    RoomButtonComponent,
    RoomDialogComponent,
    ScreenDeskComponent,
  ],
  providers: [
    RemoteHost,
    { provide: POWERS, useFactory: powersInRoom },
    { provide: GameHost, useExisting: RemoteHost },
    { provide: LiveGame, useClass: RemoteGame },
    { provide: LiveCarRound, useClass: RemoteCarRound },
    { provide: LiveDoublePlay, useClass: RemoteDoublePlay },
  ],
  templateUrl: './room-play.component.html',
  styleUrl: './room-play.component.scss',
})
export class RoomPlayComponent {
  protected readonly room = inject(RoomService);
  private readonly welcome = inject(RoomConnection).welcome;

  protected readonly hosted = computed(() => isHosted(this.room.people()));
  protected readonly showingRoom = signal(false);
  /** A player's name, which is set in their seat's colour; for anyone else, the code. */
  protected readonly heading = computed(() => {
    if (this.room.seat() === null) return `Room ${this.welcome()?.code}`;
    const names = this.room.people().members.map(({ name }) => name);
    return shortName(this.room.me()?.name ?? '', names, LONGEST_HEADING);
  });

  protected readonly opened = signal(false);
  /** The first game of a series, until the opening has been shown or someone has moved. */
  protected readonly opening = computed(() => {
    const game = this.room.latest()?.game;
    // Whoever skipped it could call while a head start was still hidden from the others.
    if (!game || game.opening.length) return null;
    return game.begun || game.gamesBefore || this.opened() ? null : game;
  });

  protected readonly nextLabel = computed(() => {
    const game = this.room.latest()?.game;
    if (!this.room.runsRoom()) {
      if (this.hosted()) return 'Waiting for the host';
      if (this.room.seat() === null) return 'Waiting for the players';
    }
    if (!game || game.next === 'lobby') return 'See the scores';
    if (game.next !== 'game') return BONUS_ROUNDS[game.next].name;
    if (game.packSize) return 'Next puzzle';
    return game.inMatch && !game.wonMatch ? 'Next game' : 'Play again';
  });

  protected goOn(): void {
    if (this.room.may('go-on')) this.room.move({ type: 'next' });
  }
}
