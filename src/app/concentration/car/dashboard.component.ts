import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { PAIRS } from '../../../engine/rounds/car/car-round';
import { CARS, Car } from '../../../engine/rounds/car/cars';
import { range } from '../../../engine/numbers';
import { counted, formatMoney } from '../../../words/wording';
import { BonusClockComponent } from '../bonus/bonus-clock.component';
import { CAR_PICTURES } from './art/car-pictures';

/** The clock, the last car matched, and a parking bay for each pair. */
@Component({
  selector: 'app-dashboard',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [BonusClockComponent],
  templateUrl: './dashboard.component.html',
  styleUrl: './dashboard.component.scss',
})
export class DashboardComponent {
  readonly seconds = input.required<number | null>();
  readonly cars = input.required<readonly Car[]>();

  protected readonly bays = range(PAIRS);
  protected readonly pictures = CAR_PICTURES;

  protected readonly last = computed(() => {
    const car = this.cars().at(-1);
    return (
      car && {
        name: CARS[car].name,
        value: formatMoney(CARS[car].cents),
        picture: CAR_PICTURES[car],
      }
    );
  });

  /** Changes every ten seconds and at five, so that a screen reader is free to speak the calls. */
  protected readonly reminder = computed(() => {
    const seconds = this.seconds();
    return seconds && (seconds % 10 === 0 || seconds === 5)
      ? `${counted(seconds, 'second')} left.`
      : '';
  });
}
