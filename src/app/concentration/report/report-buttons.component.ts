import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { ShowReport } from '../../../engine/show/crowd/report';
import { Keeping, ReportsService } from '../../data/reports/reports.service';
import { downloadReport } from './report-csv';
import { ReportDialogComponent } from './report-dialog.component';

const NOT_KEPT: Readonly<Record<Keeping, string>> = {
  saved: '',
  deleted: 'This report was deleted from Records.',
  'no-space': 'Records has no space for this report. Download it, or delete older ones there.',
  full: 'This browser’s storage is full, so this report is not in Records. Download it.',
  'in-memory': 'This browser cannot store this report. Download it before you leave.',
};

/** What the staff get when a show ends. It keeps the report in Records, or says why it could not. */
@Component({
  selector: 'app-report-buttons',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ReportDialogComponent],
  template: `
    <button #opener type="button" class="button" (click)="isOpen.set(true)">Report</button>
    <button type="button" class="button" [class.covered]="isOpen()" (click)="download()">
      Download CSV
    </button>
    @if (notKept()) {
      <p>
        <span role="alert">{{ notKept() }}</span>
        @if (keeping() !== 'in-memory') {
          <button type="button" class="link" (click)="keep(true); opener.focus()">
            {{ keeping() === 'deleted' ? 'Keep it again' : 'Try again' }}
          </button>
        }
      </p>
    }
    @if (isOpen()) {
      <app-report-dialog [report]="report()" (closed)="isOpen.set(false)" />
    }
  `,
  styles: `
    :host {
      display: inline-flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 0.5em;
    }

    // The dialog has its own.
    .covered {
      visibility: hidden;
    }

    p {
      flex-basis: 100%;
      padding: 0.4em 0.8em;
      border-radius: var(--radius);
      background: var(--panel);
      color: var(--text);
      text-align: center;
    }
  `,
})
export class ReportButtonsComponent {
  readonly report = input.required<ShowReport>();

  private readonly reports = inject(ReportsService);
  protected readonly isOpen = signal(false);
  protected readonly keeping = signal<Keeping>('saved');
  protected readonly notKept = computed(() => NOT_KEPT[this.keeping()]);

  constructor() {
    effect(() => {
      this.report();
      untracked(() => this.keep(false));
    });
  }

  protected keep(again: boolean): void {
    this.keeping.set(this.reports.keep(this.report(), { again }));
  }

  protected download(): void {
    downloadReport(this.report());
  }
}
