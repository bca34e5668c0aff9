import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Rivalry } from '../summaries';
import { ShowMore } from '../../shared/show-more';

@Component({
  selector: 'app-head-to-head',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'panel' },
  styles: `
    @use 'section';

    ul {
      display: grid;
      flex: 1;
      align-content: space-evenly;
      gap: 0.7rem;
    }

    .figure {
      font-size: 2em;
    }

    p {
      display: grid;
      grid-template-columns: 1fr auto 1fr;
      align-items: center;
      gap: 0.7rem;
      margin-bottom: 0.25rem;
      font-size: 1.15em;

      > :nth-child(2) {
        text-align: center;
      }

      > :last-child {
        text-align: right;
      }
    }

    small {
      display: block;
      line-height: 1;
    }

    .bar {
      justify-content: space-between;
      height: 0.8rem;
    }
  `,
  template: `
    <h2>Head to head</h2>
    <ul>
      @for (pair of list.shown(); track $index) {
        @let ahead = pair.sides[0];
        @let behind = pair.sides[1];
        <li>
          <p>
            <span
              ><bdi>{{ ahead.name }}</bdi></span
            >
            <span>
              <span class="figure">{{ ahead.wins }}–{{ behind.wins }}</span>
              @if (pair.unsolved) {
                <small class="quiet">{{ pair.unsolved }} unsolved</small>
              }
              @if (pair.played - pair.unsolved - ahead.wins - behind.wins; as others) {
                <small class="quiet">{{ others }} won by others</small>
              }
            </span>
            <span
              ><bdi>{{ behind.name }}</bdi></span
            >
          </p>
          <div class="bar">
            <span class="lit" [style.width.%]="(100 * ahead.wins) / pair.played"></span>
            <span class="dim" [style.width.%]="(100 * behind.wins) / pair.played"></span>
          </div>
        </li>
      }
    </ul>
    @if (list.hidden(); as hidden) {
      <button type="button" class="link more" (click)="list.more()">
        More pairs ({{ hidden }})
      </button>
    }
  `,
})
export class HeadToHeadComponent {
  readonly rivalries = input.required<readonly Rivalry[]>();

  protected readonly list = new ShowMore(this.rivalries, 4);
}
