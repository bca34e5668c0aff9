import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Contender } from '../../engine/challenges/challenge';
import { counted } from '../../words/wording';

/** One contender's name and score, in lights. */
@Component({
  selector: 'app-score-plate',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './score-plate.component.scss',
  template: `
    @let score = contender().score;
    <div class="cabinet" [class.locked]="dimmed()" [class.chasing]="winning()">
      <p>
        <bdi>{{ contender().name }}</bdi>&ngsp;
        @if (score && score.solved) {
          <b>{{ score.turns }}</b>&ngsp;<small
            >{{ score.turns === 1 ? 'turn' : 'turns' }} · {{ counted(score.hints, 'hint') }}</small
          >
        } @else {
          <b aria-hidden="true">?</b>&ngsp;<small>{{
            score ? 'Not solved' : 'No score set'
          }}</small>
        }
      </p>
    </div>
  `,
})
export class ScorePlateComponent {
  readonly contender = input.required<Contender>();
  readonly winning = input(false);
  readonly dimmed = input(false);

  protected readonly counted = counted;
}
