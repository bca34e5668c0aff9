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
  /** Any text that changes when the report does. */
  readonly edition = input.required<string>();

  private readonly connection = inject(RoomConnection);
  private fetched = '';
  protected readonly report = signal<ShowReport | null>(null);

  constructor() {
    effect(() => {
      // Each return to the room brings a new welcome, and so another try.
      this.connection.welcome();
      this.connection.trouble();
      const edition = this.edition();
      if (edition !== this.fetched) untracked(() => void this.fetch(edition));
    });
  }

  private async fetch(edition: string): Promise<void> {
    const answer = await this.connection.ask({ type: 'report' });
    if ('report' in answer && answer.report) {
      this.fetched = edition;
      this.report.set(answer.report);
    }
  }
}
