import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { range, sum } from '../../../engine/numbers';
import { MemberView } from '../../../engine/room/people';

export type WallShape = readonly [columns: number, rows: number];

/** Once the wall is full, a newcomer turns over the name that has been up longest, and no other moves. */
export function namesOnWall<Person>(people: readonly Person[], size: number): (Person | null)[] {
  return range(size).map((tile) => {
    const turns = Math.floor((people.length - 1 - tile) / size);
    return turns < 0 ? null : people[tile + turns * size];
  });
}

/** About how wide a name is. To measure each one would lay the page out again for every arrival. */
function emsIn(name: string): number {
  const widthOf = (letter: string): number =>
    /[mwMW]/.test(letter) ? 0.8 : letter >= '\u2e80' ? 1.1 : /\p{Ll}|\s/u.test(letter) ? 0.46 : 0.6;
  return sum([...name].map(widthOf));
}

/** Names on trilons, which turn as people come. It costs the same to draw however many there are. */
@Component({
  selector: 'app-name-wall',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './name-wall.component.scss',
  template: `
    <ul [attr.aria-label]="label()" [style.--columns]="shape()[0]" [style.--rows]="shape()[1]">
      @for (one of tiles(); track $index) {
        @if (one) {
          <li [class.away]="!one.present" [style.--ems]="emsIn(one.name)">
            @for (face of [one]; track face.id) {
              <bdi [attr.aria-hidden]="isPressable() || null">{{ face.name }}</bdi>
            }
            @if (isPressable()) {
              <button
                type="button"
                aria-haspopup="dialog"
                [attr.aria-label]="one.present ? one.name : one.name + ' away'"
                (click)="chosen.emit(one)"
              ></button>
            }
          </li>
        } @else {
          <li aria-hidden="true"></li>
        }
      }
    </ul>
  `,
})
export class NameWallComponent {
  readonly label = input.required<string>();
  readonly people = input.required<readonly MemberView[]>();
  /** The smallest first. The wall takes the first that holds everyone, or else the last. */
  readonly shapes = input.required<readonly WallShape[]>();
  readonly isPressable = input.required<boolean>();
  readonly chosen = output<MemberView>();

  protected readonly emsIn = emsIn;
  protected readonly shape = computed(() => {
    const shapes = this.shapes();
    const fitting = shapes.find(([columns, rows]) => columns * rows >= this.people().length);
    return fitting ?? shapes[shapes.length - 1];
  });
  protected readonly tiles = computed(() => {
    const [columns, rows] = this.shape();
    return namesOnWall(this.people(), columns * rows);
  });
}
