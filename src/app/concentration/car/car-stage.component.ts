import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { CAR_SHAPE } from '../../../engine/rounds/car/car-round';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { BoardComponent } from '../board/board.component';
import { BonusDeskComponent } from '../bonus/bonus-desk.component';
import { BonusDirector } from '../bonus/bonus-director';
import { CAR_PICTURES } from './art/car-pictures';
import { VISTA } from './art/vista';
import { TURN } from './beats';
import { CarDirector } from './car-director';
import { DashboardComponent } from './dashboard.component';

/** The match winner's race to pair seven cars. */
@Component({
  selector: 'app-car-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BoardComponent,
    BonusDeskComponent,
    ConfettiComponent,
    DashboardComponent,
    TopBarComponent,
  ],
  providers: [CarDirector, { provide: BonusDirector, useExisting: CarDirector }],
  host: { '(keydown.escape)': 'director.skipCelebration()' },
  templateUrl: './car-stage.component.html',
  styleUrl: './car-stage.component.scss',
})
export default class CarStageComponent {
  readonly nextLabel = input.required<string>();
  readonly continued = output();

  protected readonly director = inject(CarDirector);
  protected readonly shape = CAR_SHAPE;
  protected readonly vista = VISTA;
  protected readonly turn = `${TURN}ms`;

  protected readonly prize = computed(() => {
    const { outcome, cars } = this.director.scene();
    return outcome === 'won' ? CAR_PICTURES[cars[cars.length - 1]] : null;
  });
}
