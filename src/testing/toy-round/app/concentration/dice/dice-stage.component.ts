import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { formatMoney } from '../../../words/wording';
import { POWERS } from '../../live-game/powers';
import { TopBarComponent } from '../../shared/ui/top-bar.component';
import { DiceDirector } from './dice-director';

@Component({
  selector: 'app-dice-stage',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [TopBarComponent],
  providers: [DiceDirector],
  template: `
    @let scene = director.scene();
    @let view = director.view();
    <main [attr.data-phase]="scene.phase">
      <app-top-bar heading="Dice"><ng-content /></app-top-bar>
      <p role="status">{{ scene.news }}</p>
      @if (scene.phase === 'call') {
        <button type="button" class="button" (click)="director.send({ type: 'roll' })">Roll</button>
      } @else if (scene.phase === 'over' && view) {
        <ul aria-label="Totals">
          @for (total of view.totals; track $index) {
            <li>
              {{ view.names[$index] }}: {{ total }}, {{ money(view.tallies[$index].winnings) }}
            </li>
          }
        </ul>
        <button
          type="button"
          class="button"
          [attr.aria-disabled]="!may('go-on')"
          (click)="continued.emit()"
        >
          {{ nextLabel() }}
        </button>
      }
    </main>
  `,
})
export default class DiceStageComponent {
  readonly nextLabel = input.required<string>();
  readonly continued = output();

  protected readonly director = inject(DiceDirector);
  protected readonly may = inject(POWERS);
  protected readonly money = formatMoney;
}
