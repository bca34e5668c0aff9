import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { LiveDoublePlay } from '../../live-game/live-bonus-round';
import { NotDueComponent } from '../bonus/not-due.component';
import { WonMatch } from '../bonus/won-match';
import { DoublePlayStageComponent } from './double-play-stage.component';
import { LocalDoublePlay } from './local-double-play';

/** The Double Play that a `#/double-play` link names. */
@Component({
  selector: 'app-double-play',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DoublePlayStageComponent, NotDueComponent],
  providers: [LocalDoublePlay, { provide: LiveDoublePlay, useExisting: LocalDoublePlay }],
  template: `
    @if (match.problem(); as message) {
      <app-not-due
        heading="No Double Play is due"
        [message]="message"
        [gameQuery]="match.gameQuery()"
      />
    } @else if (round.failure(); as message) {
      <app-not-due
        heading="Double Play cannot start"
        [message]="message"
        [gameQuery]="match.gameQuery()"
      >
        <button type="button" class="button" (click)="round.retry()">Try again</button>
      </app-not-due>
    } @else {
      <app-double-play-stage [nextLabel]="match.nextLabel()" (continued)="match.playOn()" />
    }
  `,
})
export class DoublePlayComponent {
  protected readonly round = inject(LocalDoublePlay);
  protected readonly match = new WonMatch('double-play', (game) => this.round.open(game));
}
