import { ChangeDetectionStrategy, Component, computed, inject, output } from '@angular/core';
import { isPlayer } from '../../../engine/room/crowd/crowd-seating';
import { MemberView } from '../../../engine/room/people';
import { RoomService } from '../connection/room.service';
import { NameWallComponent, WallShape } from './name-wall.component';

const SHAPES: readonly WallShape[] = [
  [2, 4],
  [2, 8],
  [3, 12],
];
/** The teams stand two abreast. By how many such rows there are, the lines of names that each has. */
const TEAM_LINES = [11, 5, 3, 2];

/** The players when everyone plays: on one wall, or team by team. */
@Component({
  selector: 'app-crowd-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [NameWallComponent],
  styleUrl: './crowd-board.component.scss',
  host: { class: 'cabinet', '[style.--abreast]': 'abreast()' },
  template: `
    @for (team of teams(); track $index) {
      <div [attr.data-team]="$index">
        <p>
          <span class="team-mark"></span>
          <bdi>{{ team.name }}</bdi>
          <b>{{ team.players.length }}</b>
        </p>
        <app-name-wall
          [label]="team.name"
          [people]="team.players"
          [shapes]="teamShapes()"
          [isPressable]="room.runsRoom()"
          (chosen)="chosen.emit($event)"
        />
      </div>
    } @empty {
      <app-name-wall
        label="Players"
        [people]="players()"
        [shapes]="shapes"
        [isPressable]="room.runsRoom()"
        (chosen)="chosen.emit($event)"
      />
    }
  `,
})
export class CrowdBoardComponent {
  readonly chosen = output<MemberView>();

  protected readonly room = inject(RoomService);
  protected readonly shapes = SHAPES;

  protected readonly players = computed(() => this.room.people().members.filter(isPlayer));
  protected readonly teams = computed(() =>
    this.room.people().teams.map((name, team) => ({
      name,
      players: this.players().filter((one) => one.team === team),
    })),
  );
  /** On a wide board. */
  protected readonly abreast = computed(() => Math.max(2, Math.ceil(this.teams().length / 2)));
  protected readonly teamShapes = computed((): WallShape[] => {
    const lines = TEAM_LINES[Math.ceil(this.teams().length / 2) - 1];
    return [
      [1, lines],
      [2, lines],
    ];
  });
}
