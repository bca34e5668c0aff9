import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
  untracked,
} from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { fromEvent, map, merge, timer } from 'rxjs';
import { Moment, dateAt, momentOf } from '../../engine/daily/calendar';
import { checkNames } from '../../engine/names';
import { ConcentrationComponent } from '../concentration/concentration.component';
import { DAILY, attemptOn, dateDue, resultOn, withAttempt } from '../data/games/daily-record';
import { LINEUP } from '../data/games/lineup';
import { LocalStorageService, injectStore } from '../data/storage/local-storage.service';
import { LiveGame } from '../live-game/live-game';
import { GameSource, LocalGame } from '../live-game/local-game';
import { PuzzleService } from '../live-game/puzzle.service';
import { linkQuerySignal } from '../shared/links';
import { DialogComponent } from '../shared/ui/dialog.component';
import { DailyResultComponent } from './daily-result.component';

/** Milliseconds between looks at the calendar. */
const CLOCK_CHECK = 30_000;

/** The day's solo board, and its result. */
@Component({
  selector: 'app-daily',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConcentrationComponent, DailyResultComponent, DialogComponent],
  providers: [LocalGame, { provide: LiveGame, useExisting: LocalGame }],
  styles: `
    main {
      width: min(26rem, 100% - 1rem);
      margin: 1rem auto;
    }
  `,
  template: `
    @let done = result();
    @if (done && !hasBoard()) {
      <main class="panel">
        <h1>Daily result</h1>
        <app-daily-result [result]="done" [now]="now()" (todayChosen)="showToday()" />
      </main>
    } @else {
      <app-concentration
        heading="Daily puzzle"
        nextLabel="See result"
        (continued)="showingResult.set(true)"
      />
      @if (done && showingResult()) {
        <app-dialog heading="Daily result" (closed)="showingResult.set(false)">
          <app-daily-result [result]="done" [now]="now()" (todayChosen)="showToday()" />
        </app-dialog>
      }
    }
  `,
})
export class DailyComponent {
  private readonly storage = inject(LocalStorageService);
  private readonly puzzles = inject(PuzzleService);
  private readonly query = linkQuerySignal();
  private readonly record = injectStore(DAILY).value;

  // A sleeping device runs no timer, so the clock is also read whenever the page is looked at.
  protected readonly now = toSignal(
    merge(
      timer(0, CLOCK_CHECK),
      fromEvent(document, 'visibilitychange'),
      fromEvent(window, 'focus'),
    ).pipe(map(() => momentOf(new Date()))),
    { initialValue: momentOf(new Date()) },
  );

  private readonly date = linkedSignal<{ now: Moment; asked: string | null }, string>({
    source: () => ({ now: this.now(), asked: this.query().get('date') }),
    computation: ({ now, asked }, previous) =>
      dateDue(untracked(this.record), now, { asked, showing: previous?.value }),
  });

  protected readonly result = computed(() => resultOn(this.record(), this.date()));
  /** A result that came in a backup, or is some days old, has none. */
  protected readonly hasBoard = computed(() => !!attemptOn(this.record(), this.date()));
  protected readonly showingResult = linkedSignal({ source: this.date, computation: () => false });

  constructor() {
    const game = inject(LocalGame);
    const playable = computed(() => (this.result() && !this.hasBoard() ? null : this.date()));
    effect(() => {
      const date = playable();
      untracked(() => game.open(date === null ? null : this.sourceFor(date)));
    });
  }

  protected showToday(): void {
    this.date.set(dateAt(this.now()));
  }

  private sourceFor(date: string): GameSource {
    const began = this.now();
    const checked = checkNames([this.storage.read(LINEUP).names[0] ?? '']);
    const player = 'names' in checked ? checked.names[0] : 'Player 1';
    return {
      stored: () => attemptOn(this.storage.read(DAILY), date)?.saved,
      save: (saved) =>
        this.storage.update(DAILY, (record) => withAttempt(record, { date, began, saved })),
      deal: async () => this.puzzles.buildDaily(date, player),
      pickPuzzle: () => this.puzzles.pickDailyPuzzle(date),
    };
  }
}
