import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { keepScreenAwake } from '../../shared/screen';
import { playMusic } from '../../shared/sound/sound.service';
import { ConfettiComponent } from '../../shared/ui/confetti.component';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { DoublePlayDeskComponent } from './desk.component';
import { DoublePlayDirector } from './double-play-director';
import { ScreenComponent } from './screen.component';
import { StakesComponent } from './stakes.component';

/** The match winner's race to read two open rebuses. */
@Component({
  selector: 'app-double-play-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [
    ConfettiComponent,
    DoublePlayDeskComponent,
    ScreenComponent,
    StakesComponent,
    TopBarComponent,
  ],
  providers: [DoublePlayDirector],
  host: { '(keydown.escape)': 'director.skipCelebration()' },
  styleUrl: './double-play-stage.component.scss',
  template: `
    @let now = director.scene();
    @let view = director.view();
    <main class="stage" [attr.data-phase]="now.phase" [attr.data-outcome]="view?.outcome">
      <app-top-bar heading="Double Play"><ng-content /></app-top-bar>
      <app-stakes class="dashboard" [view]="view" [seconds]="director.seconds()" />
      <div class="set">
        <div
          class="cabinet"
          [class.chasing]="
            now.celebrating || (now.phase === 'wait' && view?.solved && !view?.outcome)
          "
        >
          <app-rebus-screen [view]="view" [scene]="now" />
        </div>
      </div>
      <app-double-play-desk class="desk" [nextLabel]="nextLabel()" (continued)="continued.emit()" />
      @if (now.celebrating) {
        <app-confetti />
      }
    </main>
  `,
})
export default class DoublePlayStageComponent {
  readonly nextLabel = input.required<string>();
  readonly continued = output();

  protected readonly director = inject(DoublePlayDirector);

  constructor() {
    const playing = (): boolean => this.director.scene().phase === 'call';
    keepScreenAwake(playing);
    playMusic(() => (playing() ? 'tense' : null));
  }
}
