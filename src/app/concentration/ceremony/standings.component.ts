import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range, sum } from '../../../engine/numbers';
import { Placing, StandingsView } from '../../../engine/show/crowd/standings-view';
import { formatGain, formatPoints, ordinal, pointsWords } from '../../../words/ceremony';
import { counted, isolated } from '../../../words/wording';
import { prefersReducedMotion } from '../../shared/screen';
import { Beat, Timeline } from '../../shared/timeline';
import { FittedNameComponent } from '../../shared/ui/fitted-name.component';
import { HeraldComponent } from './herald.component';
import { ShrinkToFitComponent } from './shrink-to-fit.component';

export interface OwnStanding {
  readonly place: number;
  /** How many people, or teams, are placed. */
  readonly of: number;
  readonly points: number;
  readonly gained: number;
  /** Its row, if it has one, is picked out. */
  readonly id?: number;
}

interface Count {
  /** The share of the last round's points that has been added. */
  readonly added: number;
}

const STEPS = 20;
const COUNTING: readonly Beat<Count>[] = [
  { hold: 600 },
  ...range(STEPS).map((step) => ({ show: () => ({ added: (step + 1) / STEPS }), hold: 50 })),
];

/** The scores between rounds: the points count up, then the rows change places. */
@Component({
  selector: 'app-standings',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FittedNameComponent, HeraldComponent, ShrinkToFitComponent],
  templateUrl: './standings.component.html',
  styleUrl: './standings.component.scss',
})
export class StandingsComponent {
  readonly view = input.required<StandingsView>();
  /** On a player's own device. Where teams play, it is the team's. */
  readonly own = input<OwnStanding | null>(null);
  /** Such as “After round 2 of 6”. */
  readonly note = input('');

  private readonly timeline = new Timeline<Count>({ added: Number(prefersReducedMotion()) });

  protected readonly words = { ordinal, counted, formatGain, formatPoints };
  protected readonly isCounted = computed(() => this.timeline.scene().added === 1);
  protected readonly names = computed(() => this.view().top.map(({ name }) => name));
  protected readonly moreTied = computed(() => sum(this.view().unlisted));
  protected readonly whose = computed(() => (this.view().ofTeams ? 'Your team is' : 'You are'));

  /** The line that each row starts on. One that was not listed starts below the last. */
  protected readonly linesBefore = computed(() => {
    const lines = new Map<number, number>();
    let line = -1;
    for (const row of [...this.view().top].sort((a, b) => a.placeBefore - b.placeBefore)) {
      line = Math.min(this.view().top.length, Math.max(line + 1, row.placeBefore - 1));
      lines.set(row.id, line);
    }
    return lines;
  });

  protected readonly news = computed(() => {
    const own = this.own();
    const leaders = this.view().top.slice(0, own ? 1 : 3);
    return [
      ...(own ? [`${this.whose()} ${ordinal(own.place)}, with ${pointsWords(own.points)}.`] : []),
      ...leaders.map(
        ({ place, name, points }) =>
          `${ordinal(place)}: ${isolated(name)}, ${pointsWords(points)}.`,
      ),
    ].join(' ');
  });

  constructor() {
    this.timeline.play([{ sting: 'standings' }, ...(this.isCounted() ? [] : COUNTING)]);
  }

  protected pointsNow({ points, gained }: Pick<Placing, 'points' | 'gained'>): number {
    return Math.round(points - gained * (1 - this.timeline.scene().added));
  }

  /** From 0 to 1: the length of its bar. */
  protected shareOfBest(row: Placing): number {
    const best = this.view().top.map(({ points, gained }) => Math.max(points, points - gained));
    return this.pointsNow(row) / Math.max(1, ...best);
  }
}
