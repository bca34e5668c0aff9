import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import QuickStageComponent from '../concentration/quick/quick-stage.component';
import { QUICK, QUICK_LINK, withQuickShow } from '../data/games/quick-record';
import { LocalStorageService, injectStore } from '../data/storage/local-storage.service';
import { LiveShow } from '../live-game/live-show';
import { LocalShow, ShowSource } from '../live-game/local-show';
import { PuzzleService } from '../live-game/puzzle.service';
import { DeadEndComponent } from '../shared/ui/dead-end.component';

/** The quick round for one, against their own best. */
@Component({
  selector: 'app-quick',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, QuickStageComponent],
  providers: [LocalShow, { provide: LiveShow, useExisting: LocalShow }],
  template: `
    @if (show.failure(); as message) {
      <app-dead-end heading="The round cannot go on" [message]="message">
        <button type="button" class="button" (click)="show.retry()">Try again</button>
      </app-dead-end>
    } @else {
      <app-quick-stage
        nextLabel="Play again"
        [introducing]="!opened()"
        [best]="record.value().best"
        [beatBest]="beatBest()"
        (continued)="goOn()"
      />
    }
  `,
})
export class QuickComponent {
  protected readonly show = inject(LocalShow);
  private readonly puzzles = inject(PuzzleService);
  private readonly storage = inject(LocalStorageService);
  protected readonly record = injectStore(QUICK);

  protected readonly opened = signal(false);
  protected readonly beatBest = signal(false);

  private readonly source: ShowSource = {
    stored: () => this.storage.read(QUICK).show ?? undefined,
    save: (saved) => {
      const { best } = this.record.value();
      this.record.update((record) => withQuickShow(record, saved));
      if (this.record.value().best > best || !saved.actions.length) {
        this.beatBest.set(saved.actions.length > 0);
      }
    },
    deal: (last) => this.puzzles.deal(QUICK_LINK, last),
  };

  constructor() {
    if (this.source.stored()) this.goOn();
  }

  protected goOn(): void {
    if (this.opened()) return this.show.goOn();
    this.opened.set(true);
    this.show.open(this.source);
  }
}
