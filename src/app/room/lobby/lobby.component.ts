import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  viewChild,
} from '@angular/core';
import { counted, formatMoney } from '../../../words/wording';
import { playMusic } from '../../shared/sound/sound.service';
import { keepFocus } from '../../shared/ui/keyboard';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { RoomService } from '../connection/room.service';
import { greetingFor } from './greeting';
import { RoomInvitationComponent } from './invitation.component';
import { PeopleComponent } from './people.component';
import { SetUpComponent } from './set-up.component';
import { SoundSwitchComponent } from './sound-switch.component';

/** Where people gather, before the games and between them. */
@Component({
  selector: 'app-lobby',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    PeopleComponent,
    RoomInvitationComponent,
    SetUpComponent,
    SoundSwitchComponent,
    TopBarComponent,
  ],
  templateUrl: './lobby.component.html',
  styleUrl: './lobby.component.scss',
})
export class LobbyComponent {
  protected readonly room = inject(RoomService);
  protected readonly counted = counted;
  protected readonly money = formatMoney;

  private readonly hello = viewChild<ElementRef<HTMLElement>>('hello');
  private readonly invitation = viewChild.required('invitation', { read: ElementRef<HTMLElement> });

  protected readonly greeting = computed(() => {
    const me = this.room.me();
    return me ? greetingFor(me, this.room.people(), !!this.room.lobby()?.full) : null;
  });

  /** The best first. */
  protected readonly standings = computed(() =>
    [...this.room.standings()].sort(
      (one, other) => other.gamesWon - one.gamesWon || other.winnings - one.winnings,
    ),
  );

  constructor() {
    playMusic(() => 'theme');
    keepFocus(this.room.runsRoom, (_, { arrived, lost }) => {
      if (arrived && lost)
        (this.hello() ?? this.invitation()).nativeElement.focus({ preventScroll: true });
    });
  }
}
