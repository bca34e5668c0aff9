import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { CAR_SHAPE } from '../../../engine/rounds/car/car-round';
import { POWERS } from '../../live-game/powers';
import { keepScreenAwake } from '../../shared/screen';
import { ChoiceComponent } from '../../shared/ui/choice.component';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { keepFocus } from '../../shared/ui/keep-focus';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { BoardComponent } from '../board/board.component';
import { CLOCK_CHOICES } from '../bonus/bonus-clock.component';
import { CAR_PICTURES } from './art/car-pictures';
import { VISTA } from './art/vista';
import { CarDirector } from './car-director';
import { DashboardComponent } from './dashboard.component';
import { TURN } from './pace';

/** The match winner's race to pair seven cars. */
@Component({
  selector: 'app-car-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    BoardComponent,
    ChoiceComponent,
    ConfettiComponent,
    DashboardComponent,
    TopBarComponent,
  ],
  providers: [CarDirector],
  host: { '(keydown.escape)': 'director.skipCelebration()' },
  templateUrl: './car-stage.component.html',
  styleUrl: './car-stage.component.scss',
})
export default class CarStageComponent {
  readonly nextLabel = input.required<string>();
  readonly continued = output();

  private readonly board = viewChild(BoardComponent);
  private readonly mainButton = viewChild<ElementRef<HTMLElement>>('mainButton');

  protected readonly may = inject(POWERS);
  protected readonly director = inject(CarDirector);
  protected readonly scene = this.director.scene;
  protected readonly clocks = CLOCK_CHOICES;
  protected readonly shape = CAR_SHAPE;
  protected readonly vista = VISTA;
  protected readonly turn = `${TURN}ms`;

  protected readonly prize = computed(() => {
    const { outcome, cars } = this.scene();
    return outcome === 'won' ? CAR_PICTURES[cars[cars.length - 1]] : null;
  });

  constructor() {
    keepScreenAwake(() => this.scene().phase === 'call');
    keepFocus(
      () => this.scene().phase,
      (_, { arrived, lost }) => {
        if (arrived || lost) (this.mainButton()?.nativeElement ?? this.board())?.focus();
      },
    );
  }
}
