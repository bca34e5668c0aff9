import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { LiveCarRound } from '../../live-game/live-bonus-round';
import { NotDueComponent } from '../bonus/not-due.component';
import { WonMatch } from '../bonus/won-match';
import { CarRoundService } from './car-round.service';
import { CarShow } from './car-show';
import { CarStageComponent } from './car-stage.component';

/** The car round that a `#/car` link names. */
@Component({
  selector: 'app-car-round',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CarStageComponent, NotDueComponent],
  providers: [
    CarRoundService,
    { provide: LiveCarRound, useExisting: CarRoundService },
    { provide: CarShow, useFactory: () => inject(CarRoundService).show },
  ],
  template: `
    @if (match.problem(); as message) {
      <app-not-due
        heading="No car round is due"
        [message]="message"
        [gameQuery]="match.gameQuery()"
      />
    } @else {
      <app-car-stage [nextLabel]="match.nextLabel()" (continued)="match.playOn()" />
    }
  `,
})
export class CarRoundComponent {
  private readonly round = inject(CarRoundService);
  protected readonly match = new WonMatch('car', (game) => this.round.open(game));
}
