import {
  ChangeDetectionStrategy,
  ChangeDetectorRef,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
  output,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { findingsOf, share } from '../../../engine/show/crowd/findings';
import { ShowReport } from '../../../engine/show/crowd/report';
import { formatPoints } from '../../../words/ceremony';
import * as words from '../../../words/report';
import { counted } from '../../../words/wording';
import { ShowMore } from '../../shared/show-more';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { ConfusionsComponent } from '../pairs/confusions.component';
import { HardestPuzzlesComponent } from './hardest-puzzles.component';
import { PeopleListComponent } from './people-list.component';
import { PuzzleListComponent } from './puzzle-list.component';
import { downloadReport } from './report-csv';
import { ReportPaperComponent } from './report-paper.component';

/** The staff's device is often the projector, so it opens with only what a class may see. */
@Component({
  selector: 'app-report-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    ConfirmComponent,
    ConfusionsComponent,
    DialogComponent,
    HardestPuzzlesComponent,
    PeopleListComponent,
    PuzzleListComponent,
    ReportPaperComponent,
  ],
  templateUrl: './report-dialog.component.html',
  styleUrl: './report-dialog.component.scss',
})
export class ReportDialogComponent {
  readonly report = input.required<ShowReport>();
  readonly closed = output();

  protected readonly words = words;
  protected readonly formatPoints = formatPoints;
  protected readonly counted = counted;
  protected readonly share = share;
  protected readonly findings = computed(() => findingsOf(this.report()));
  protected readonly glance = computed(() => words.atAGlance(this.findings()));
  protected readonly confusions = new ShowMore(
    computed(() => this.findings().pairs?.confusions ?? []),
    8,
  );
  private readonly id = computed(() => this.report().id);
  /** Names, guesses and the order of teams are on the page. Each report has to be asked anew. */
  protected readonly showsAll = linkedSignal({ source: this.id, computation: () => false });
  protected readonly asksToPrint = signal(false);
  /** Laying out paper for 500 people is slow, so it waits until it is wanted. */
  protected readonly hasPaper = signal(false);

  constructor() {
    const view = inject(ChangeDetectorRef);
    fromEvent(window, 'beforeprint')
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        this.hasPaper.set(true);
        // The browser prints what is on the page when this returns.
        view.detectChanges();
      });
  }

  protected print(): void {
    this.showsAll.set(true);
    window.print();
  }

  protected download(): void {
    downloadReport(this.report());
  }
}
