import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { CAR_SHAPE, RoundEvent } from '../../../engine/game/car-round';
import { CarView, LiveCarRound } from '../../live-game/live-bonus-round';
import { keepScreenAwake } from '../../shared/screen';
import { Timeline } from '../../shared/timeline';
import { ChoiceComponent } from '../../shared/ui/choice.component';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { keepFocus } from '../../shared/ui/keep-focus';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { BoardComponent } from '../board/board.component';
import { CLOCK_CHOICES, wholeSeconds } from '../bonus/bonus-clock.component';
import { CAR_PICTURES } from './art/car-pictures';
import { VISTA } from './art/vista';
import { CarScene, READY, atRest, beatsFor, underWay } from './beats';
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
  host: { '(keydown.escape)': 'skipCelebration()' },
  templateUrl: './car-stage.component.html',
  styleUrl: './car-stage.component.scss',
})
export class CarStageComponent {
  readonly nextLabel = input.required<string>();
  readonly continued = output();

  private readonly board = viewChild(BoardComponent);
  private readonly mainButton = viewChild<ElementRef<HTMLElement>>('mainButton');
  private readonly timeline = new Timeline<CarScene>(READY);
  private readonly view = signal<CarView | null>(null);

  protected readonly live = inject(LiveCarRound);
  protected readonly scene = this.timeline.scene;
  protected readonly clock = computed(() => this.view()?.clock ?? 'standard');
  protected readonly seconds = computed(() => wholeSeconds(this.view()?.timeLeft ?? null));
  protected readonly clocks = CLOCK_CHOICES;
  protected readonly shape = CAR_SHAPE;
  protected readonly vista = VISTA;
  protected readonly turn = `${TURN}ms`;

  protected readonly prize = computed(() => {
    const { outcome, cars } = this.scene();
    return outcome === 'won' ? CAR_PICTURES[cars[cars.length - 1]] : null;
  });

  constructor() {
    this.live.updates
      .pipe(takeUntilDestroyed())
      .subscribe(({ view, event }) => this.show(view, event));
    keepScreenAwake(() => this.scene().phase === 'call');
    keepFocus(
      () => this.scene().phase,
      (_, { arrived, lost }) => {
        if (arrived || lost) (this.mainButton()?.nativeElement ?? this.board())?.focus();
      },
    );
  }

  protected call(square: number): void {
    if (this.scene().phase === 'call' && this.live.mayAct())
      this.live.send({ type: 'call', square });
  }

  protected skipCelebration(): void {
    if (this.scene().celebrating) this.show(this.view());
  }

  private show(view: CarView | null, event?: RoundEvent): void {
    // A stage that arrives in mid-round has no scene for the event to change.
    const following = this.view()?.status === 'running';
    this.view.set(view);
    const beats =
      view && event && following
        ? beatsFor(event, view, this.live.player())
        : [{ show: () => this.standing(view) }];
    // A tick has no beats, and must not cut a hold short.
    if (beats.length) this.timeline.play(beats);
  }

  private standing(view: CarView | null): CarScene {
    if (!view || view.status === 'ready') return READY;
    const running = view.status === 'running' && !view.outcome;
    return running ? underWay(view) : atRest(view, this.live.player());
  }
}
