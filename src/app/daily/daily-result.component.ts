import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { Moment, dateAt, spokenDate } from '../../engine/daily/calendar';
import { DEFAULT_RULESET } from '../../engine/game/rulesets';
import { range } from '../../engine/numbers';
import { squareCount } from '../../engine/rebus/art/grid';
import { counted, turnsTaken } from '../../engine/wording';
import { DAILY, DayResult, resultOn } from '../data/games/daily-record';
import { LINEUP } from '../data/games/lineup';
import { streaks } from '../data/games/streak';
import { BackupAdviceComponent } from '../data/storage/backup-advice.component';
import { injectStore } from '../data/storage/local-storage.service';
import { CopyTextComponent } from '../shared/ui/copy-text.component';

const SHAPE = DEFAULT_RULESET.shape;

/** One day's score, the streak, and where to go next. */
@Component({
  selector: 'app-daily-result',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BackupAdviceComponent, CopyTextComponent, RouterLink],
  templateUrl: './daily-result.component.html',
  styleUrl: './daily-result.component.scss',
  host: { '[style.--columns]': 'shape.columns' },
})
export class DailyResultComponent {
  readonly result = input.required<DayResult>();
  readonly now = input.required<Moment>();
  readonly todayChosen = output();

  private readonly record = injectStore(DAILY).value;

  protected readonly shape = SHAPE;
  protected readonly lineup = injectStore(LINEUP).value;
  protected readonly todayWaits = computed(() => !resultOn(this.record(), dateAt(this.now())));
  protected readonly date = computed(() => spokenDate(this.result().date));
  /** For each square in order, whether it was opened. */
  protected readonly grid = computed(() =>
    range(squareCount(SHAPE)).map((index) => this.result().opened.includes(index + 1)),
  );

  /** To pass on. It names no prize and no part of the answer. */
  protected readonly text = computed(() => {
    const { date, solved, turns, hints } = this.result();
    const cells = this.grid().map((open) => (open ? '🟨' : '⬛'));
    return [
      `Concentration daily ${date}`,
      `${solved ? 'Solved' : 'Not solved'}: ${turnsTaken(turns)}, ${counted(hints, 'hint')}`,
      ...range(SHAPE.rows).map((row) =>
        cells.slice(row * SHAPE.columns, (row + 1) * SHAPE.columns).join(''),
      ),
      `${location.origin}${location.pathname}#/daily`,
    ].join('\n');
  });

  protected readonly streaks = computed(() => streaks(this.record(), this.now()));

  protected readonly figures = computed(() => {
    const { turns, opened, hints } = this.result();
    const { current, best } = this.streaks();
    return [
      { label: 'Turns', value: turns || 'No misses' },
      { label: 'Still closed', value: squareCount(SHAPE) - opened.length },
      { label: 'Hints', value: hints },
      { label: 'Streak', value: current },
      { label: 'Best streak', value: best },
    ];
  });
}
