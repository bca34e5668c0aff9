import { ChangeDetectionStrategy, Component, computed, inject, linkedSignal } from '@angular/core';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { DialogComponent } from '../shared/ui/dialog.component';
import { ConcentrationComponent, GuestGame } from '../concentration/concentration.component';
import { SavedGamesService } from '../data/saved-games.service';
import { DailyGamesService, Sitting } from './daily-games.service';
import { DAILY, DayResult, resultOn } from '../data/daily-record';
import { DailyResultComponent } from './daily-result.component';

/** The day's solo board, and its result. */
@Component({
  selector: 'app-daily',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConcentrationComponent, DailyResultComponent, DeadEndComponent, DialogComponent],
  providers: [DailyGamesService, { provide: SavedGamesService, useExisting: DailyGamesService }],
  host: { '(window:storage)': 'games.follow()' },
  styles: `
    main {
      width: min(26rem, 100% - 1rem);
      margin: 1rem auto;
    }
  `,
  template: `
    @if (games.failure(); as message) {
      <app-dead-end heading="The daily puzzle cannot start" [message]="message">
        <button type="button" class="button" (click)="games.open()">Try again</button>
      </app-dead-end>
    } @else if (guest(); as guest) {
      <app-concentration [guest]="guest" />
      @if (result(); as result) {
        <app-dialog heading="Daily result" (closed)="hideResult()">
          <app-daily-result [result]="result" (todayChosen)="games.open()" />
        </app-dialog>
      }
    } @else if (result(); as result) {
      <main class="panel">
        <h1>Daily result</h1>
        <app-daily-result [result]="result" (todayChosen)="games.open()" />
      </main>
    }
  `,
})
export default class DailyComponent {
  protected readonly games = inject(DailyGamesService);
  private readonly storage = inject(LocalStorageService);

  /** Shown when asked for, or at once for a day whose board is no longer kept. */
  protected readonly result = linkedSignal(() => {
    const sitting = this.games.sitting();
    return sitting && !sitting.saved ? this.resultOf(sitting) : undefined;
  });

  protected readonly guest = computed((): GuestGame | undefined => {
    const sitting = this.games.sitting();
    if (!sitting?.saved) return undefined;
    return {
      heading: 'Daily puzzle',
      link: sitting.saved.link,
      nextLabel: 'See result',
      next: () => this.result.set(this.resultOf(sitting)),
    };
  });

  constructor() {
    void this.games.open();
  }

  protected hideResult(): void {
    this.result.set(undefined);
  }

  private resultOf({ date }: Sitting): DayResult | undefined {
    return resultOn(this.storage.read(DAILY), date);
  }
}
