import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { findingsOf } from '../../../engine/show/crowd/findings';
import { ShowReport } from '../../../engine/show/crowd/report';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { downloadReport } from './report-csv';

@Component({
  selector: 'app-report-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  template: `
    <app-dialog heading="Report" (closed)="closed.emit()">
      @for (puzzle of findings().puzzles; track puzzle.number) {
        <p>
          <bdi>{{ puzzle.answer }}</bdi
          >: {{ puzzle.solved }} of {{ puzzle.played }}
        </p>
      }
      <button type="button" class="button" (click)="download()">Download CSV</button>
    </app-dialog>
  `,
})
export class ReportDialogComponent {
  readonly report = input.required<ShowReport>();
  readonly closed = output();

  protected readonly findings = computed(() => findingsOf(this.report()));

  protected download(): void {
    downloadReport(this.report());
  }
}
