import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DeadEndComponent } from './dead-end.component';

/** Stands in for a page whose script did not arrive. */
@Component({
  selector: 'app-unfetched',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent],
  template: `
    <app-dead-end
      heading="This page could not be fetched"
      message="Check your connection, then reload."
    />
  `,
})
export class UnfetchedComponent {}
