import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { ShowReport } from '../../../engine/show/crowd/report';
import { reportTitle, showTime } from '../../../words/report';
import { counted, isolated } from '../../../words/wording';
import { downloadReport } from '../../concentration/report/report-csv';
import { ReportDialogComponent } from '../../concentration/report/report-dialog.component';
import { unpackReport } from '../../data/reports/packed-report';
import { ReportsService } from '../../data/reports/reports.service';
import { KeptReport, REPORTS_SPACE, spaceUsed } from '../../data/reports/stored-reports';
import { ShowMore } from '../../shared/show-more';
import { ConfirmComponent } from '../../shared/ui/confirm.component';

/** The share of the reports' space from which its use is shown. */
const WORTH_A_WARNING = 0.5;

@Component({
  selector: 'app-reports',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent, ReportDialogComponent],
  templateUrl: './reports.component.html',
  styleUrl: './reports.component.scss',
})
export class ReportsComponent {
  private readonly reports = inject(ReportsService);
  private readonly injector = inject(Injector);
  private readonly heading = viewChild<ElementRef<HTMLElement>>('heading');

  protected readonly reportTitle = reportTitle;
  protected readonly showTime = showTime;
  protected readonly counted = counted;
  protected readonly list = new ShowMore(this.reports.kept, 4);
  protected readonly opened = signal<ShowReport | null>(null);
  protected readonly doomed = signal<KeptReport | null>(null);
  protected readonly outcome = signal('');
  protected readonly percentUsed = computed(() => {
    const used = spaceUsed(this.reports.kept()) / REPORTS_SPACE;
    return used < WORTH_A_WARNING ? null : Math.round(100 * used);
  });

  protected named(report: KeptReport): string {
    return `“${isolated(reportTitle(report))}” of ${showTime(report.at)}`;
  }

  protected open(kept: KeptReport): void {
    this.opened.set(this.unpack(kept));
  }

  protected download(kept: KeptReport): void {
    const report = this.unpack(kept);
    if (report) downloadReport(report);
  }

  protected delete(kept: KeptReport): void {
    this.reports.delete(kept.id);
    this.outcome.set(`The report on ${this.named(kept)} has been deleted.`);
    // The button that had the focus goes with its report, once the question has closed.
    afterNextRender(() => this.heading()?.nativeElement.focus(), { injector: this.injector });
  }

  private unpack(kept: KeptReport): ShowReport | null {
    const report = unpackReport(kept.packed);
    this.outcome.set(
      report ? '' : `The report on ${this.named(kept)} is damaged, and cannot be read.`,
    );
    return report;
  }
}
