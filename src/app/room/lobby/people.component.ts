import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { MOST_SEATS } from '../../../engine/seats';
import { range } from '../../../engine/numbers';
import { MemberView } from '../../../engine/room/people';
import { RoomService } from '../connection/room.service';
import { Figure, FigureComponent } from './figure.component';
import { PlaceDialogComponent } from './place-dialog.component';
import { mayRename, offersForComputer, offersForPerson } from './place-offers';

/** Who has each seat, who hosts and who watches. A name opens what may be done with it. */
@Component({
  selector: 'app-people',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FigureComponent, PlaceDialogComponent],
  templateUrl: './people.component.html',
  styleUrl: './people.component.scss',
})
export class PeopleComponent {
  protected readonly room = inject(RoomService);
  protected readonly chosenKey = signal('');

  protected readonly podiums = computed(() =>
    this.room.people().seats.map(({ name, computer }, seat): Figure[] => {
      const team = this.figuresAt(seat);
      if (!computer)
        return team.length ? team : [{ key: 'empty', name, note: 'empty', offers: [] }];
      const from = this.room.standpoint();
      const offers = from ? offersForComputer(seat, from) : [];
      const standIn = { key: `computer ${seat}`, note: computer, offers };
      return [...team, { ...standIn, name: team.length ? 'Computer' : name }];
    }),
  );
  protected readonly vacant = computed(() =>
    this.room.inLobby() ? range(MOST_SEATS).slice(this.podiums().length) : [],
  );
  protected readonly others = computed(() => [
    ...this.figuresAt('host'),
    ...this.figuresAt('watcher'),
  ]);
  protected readonly chosen = computed(() =>
    [...this.podiums().flat(), ...this.others()].find(({ key }) => key === this.chosenKey()),
  );

  private figuresAt(place: MemberView['place']): Figure[] {
    const standpoint = this.room.standpoint();
    if (!standpoint) return [];
    return standpoint.people.members
      .filter((member) => member.place === place)
      .map((member) => {
        const isMe = member.id === standpoint.me.id;
        return {
          key: `member ${member.id}`,
          name: member.name || (isMe ? 'This screen' : 'The big screen'),
          note: noteOn(member, isMe),
          offers: offersForPerson(member, standpoint, this.room.latest()?.move ?? 0),
          renames: mayRename(member, standpoint) ? member.id : undefined,
          needsName: isMe && !member.name,
        };
      });
  }
}

function noteOn({ place, name, present }: MemberView, isMe: boolean): string {
  if (!present) return 'away';
  if (place === 'host') return 'host';
  if (place === 'watcher') return name ? 'watching' : 'shows the wall';
  return isMe ? 'you' : '';
}
