import { ChangeDetectionStrategy, Component } from '@angular/core';
import { DeadEndComponent } from './dead-end.component';

/** Stands in for a page whose script did not arrive. */
@Component({
  selector: 'app-unfetched',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent],
  template: `
    <app-dead-end message="That could not be fetched. Check your connection, then reload." />
  `,
})
export class UnfetchedComponent {}
