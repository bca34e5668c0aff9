import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Params, RouterLink } from '@angular/router';
import { DeadEndComponent } from '../../shared/ui/dead-end.component';

/** Why a bonus round cannot be played, and the way back to the players' game if they have one. */
@Component({
  selector: 'app-not-due',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, RouterLink],
  template: `
    <app-dead-end [heading]="heading()" [message]="message()">
      <ng-content />
      @if (gameQuery(); as query) {
        <a class="button" routerLink="/play" [queryParams]="query">Back to the game</a>
      }
    </app-dead-end>
  `,
})
export class NotDueComponent {
  readonly heading = input.required<string>();
  readonly message = input.required<string>();
  readonly gameQuery = input<Params>();
}
