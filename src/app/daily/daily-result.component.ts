import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { CopyTextComponent } from '../shared/ui/copy-text.component';
import { SQUARES } from '../../engine/game/state';
import { LINEUP } from '../data/lineup';
import { dateAt, momentOf, spokenDate } from '../../engine/daily/calendar';
import { DAILY, DayResult, resultOn } from '../data/daily-record';
import { openedGrid, resultText } from './result-text';
import { streaks } from '../data/streak';

/** One day's score, the streak, and where to go next. */
@Component({
  selector: 'app-daily-result',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyTextComponent],
  templateUrl: './daily-result.component.html',
  styleUrl: './daily-result.component.scss',
})
export class DailyResultComponent {
  readonly result = input.required<DayResult>();
  readonly todayChosen = output();

  private readonly storage = inject(LocalStorageService);
  private readonly record = this.storage.read(DAILY);
  private readonly now = momentOf(new Date());

  protected readonly todayWaits = !resultOn(this.record, dateAt(this.now));
  protected readonly soloLink = `#/play?player=${encodeURIComponent(this.storage.read(LINEUP).names[0] ?? '')}`;
  protected readonly date = computed(() => spokenDate(this.result().date));
  protected readonly grid = computed(() => openedGrid(this.result()));
  protected readonly text = computed(() =>
    resultText(this.result(), `${location.origin}${location.pathname}#/daily`),
  );

  protected readonly figures = computed(() => {
    const { turns, opened, hints } = this.result();
    const { current, best } = streaks(this.record, this.now);
    return [
      { label: 'Turns', value: turns },
      { label: 'Still closed', value: SQUARES - opened.length },
      { label: 'Hints', value: hints },
      { label: 'Streak', value: current },
      { label: 'Best streak', value: best },
    ];
  });
}
