import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { StandingsView } from '../../../engine/show/crowd/standings-view';

export interface OwnStanding {
  readonly place: number;
  /** How many people, or teams, are placed. */
  readonly of: number;
  readonly points: number;
  readonly gained: number;
  /** Its row in the top five, if it has one, is picked out. */
  readonly id?: number;
}

@Component({
  selector: 'app-standings',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `
    @for (row of view().top; track row.id) {
      <p>
        {{ row.place }}. <bdi>{{ row.name }}</bdi> {{ row.points }}
      </p>
    }
  `,
})
export class StandingsComponent {
  readonly view = input.required<StandingsView>();
  readonly own = input<OwnStanding | null>(null);
  readonly note = input('');
}
