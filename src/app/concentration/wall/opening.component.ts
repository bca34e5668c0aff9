import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { of } from 'rxjs';
import { isolated } from '../../../words/wording';
import { CUES } from '../../shared/sound/cues';
import { STAGE_IN_VIEW, coverStage } from '../../shared/stage-in-view';
import { Timeline } from '../../shared/timeline';

/** Milliseconds. The fade at its end is in the style sheet. */
const LENGTH = 3200;

/** The lights come up on the players and the category. Any input skips it. */
@Component({
  selector: 'app-opening',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './opening.component.scss',
  // It pauses the stage beneath it, but not itself.
  providers: [{ provide: STAGE_IN_VIEW, useValue: of(true) }],
  host: { '(click)': 'finished.emit()', '(document:keydown)': 'finished.emit()' },
  template: `
    <p class="lead">Here to face the Riddlewall</p>
    <ul [style.--names]="names().length" [style.--longest]="longest()">
      @for (name of names(); track $index) {
        <li [attr.data-name-of]="$index" [style.--order]="$index">
          <span class="seat-mark"></span><bdi>{{ name }}</bdi>
        </li>
      }
    </ul>
    <p class="category" [textContent]="category() && 'The category: ' + isolated(category())"></p>
  `,
})
export class OpeningComponent {
  readonly names = input.required<readonly string[]>();
  readonly category = input('');
  readonly finished = output();

  protected readonly isolated = isolated;
  protected readonly longest = computed(() =>
    Math.max(1, ...this.names().map(({ length }) => length)),
  );

  constructor() {
    coverStage();
    new Timeline({}).play([{ sting: 'opening', sound: CUES.fanfare, hold: LENGTH }], () =>
      this.finished.emit(),
    );
  }
}
