import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { counted, formatMoney } from '../../../engine/wording';
import { playMusic } from '../../shared/sound/sound.service';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { RoomService } from '../line/room.service';
import { RoomInvitationComponent } from './invitation.component';
import { PeopleComponent } from './people.component';
import { SetUpComponent } from './set-up.component';

/** Where people gather, before the games and between them. */
@Component({
  selector: 'app-lobby',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PeopleComponent, RoomInvitationComponent, SetUpComponent, TopBarComponent],
  templateUrl: './lobby.component.html',
  styleUrl: './lobby.component.scss',
})
export class LobbyComponent {
  protected readonly room = inject(RoomService);
  protected readonly counted = counted;
  protected readonly money = formatMoney;

  protected readonly greeting = computed(() => {
    const place = this.room.me()?.place;
    if (place === 'host') return 'You are the host';
    return place === 'watcher' ? 'You are in the audience' : 'You are in!';
  });

  /** The best first. */
  protected readonly standings = computed(() =>
    this.room
      .standings()
      .map((standing, seat) => ({ ...standing, seat }))
      .sort((one, other) => other.gamesWon - one.gamesWon || other.winnings - one.winnings),
  );

  constructor() {
    playMusic(() => 'theme');
  }
}
