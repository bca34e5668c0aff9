import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { VERSION_CLASH } from '../../../engine/room/protocol';
import { RELOAD_WITH_UPDATE } from '../../shared/links';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';

/** Why the room server will not take this page. */
@Component({
  selector: 'app-objection',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent],
  template: `
    @switch (objection()) {
      @case (clash.olderPage) {
        <app-dead-end
          heading="There is a newer Riddlewall"
          message="This page is older than the room server. Update it, and you keep your place."
        >
          <button type="button" class="button primary" (click)="update()">Update</button>
        </app-dead-end>
      }
      @case (clash.olderServer) {
        <app-dead-end
          heading="The room server is out of date"
          message="It is older than this page. Ask whoever runs it to update it."
        />
      }
      @default {
        <app-dead-end heading="The room server is busy" [message]="objection()">
          <button type="button" class="button" (click)="update()">Try again</button>
        </app-dead-end>
      }
    }
  `,
})
export class ObjectionComponent {
  readonly objection = input.required<string>();

  protected readonly update = inject(RELOAD_WITH_UPDATE);
  protected readonly clash = VERSION_CLASH;
}
