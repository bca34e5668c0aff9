import {
  ChangeDetectionStrategy,
  Component,
  effect,
  inject,
  input,
  signal,
  untracked,
} from '@angular/core';
import { ShowReport } from '../../../engine/show/crowd/report';
import { ReportButtonsComponent } from '../../concentration/report/report-buttons.component';
import { RoomConnection } from '../connection/room-connection';

/** Fetches the report of the show that has ended, for the staff, and offers it. */
@Component({
  selector: 'app-room-report',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ReportButtonsComponent],
  styles: ':host { display: contents; }',
  template: `
    @if (report(); as report) {
      <app-report-buttons [report]="report" />
    }
  `,
})
export class RoomReportComponent {
  /** Its id. */
  readonly show = input.required<string>();

  private readonly connection = inject(RoomConnection);
  protected readonly report = signal<ShowReport | null>(null);

  constructor() {
    effect(() => {
      // Each return to the room brings a new welcome, and so another try.
      this.connection.welcome();
      this.connection.trouble();
      const show = this.show();
      untracked(() => this.report()?.id !== show && void this.fetch());
    });
  }

  private async fetch(): Promise<void> {
    const answer = await this.connection.ask({ type: 'report' });
    if ('report' in answer && answer.report) this.report.set(answer.report);
  }
}
