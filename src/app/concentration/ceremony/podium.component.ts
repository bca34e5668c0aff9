import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { PodiumEntry } from './podium-entry';

@Component({
  selector: 'app-podium',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'data-podium': '' },
  template: `
    <h2>{{ heading() }}</h2>
    @for (entry of entries(); track $index) {
      <p>
        {{ entry.place }}. <bdi>{{ entry.name }}</bdi> {{ entry.score }}
      </p>
    }
    <p>{{ personal() }}</p>
    <ng-content />
  `,
})
export class PodiumComponent {
  readonly heading = input('');
  readonly entries = input.required<readonly PodiumEntry[]>();
  readonly unlisted = input<readonly number[]>([]);
  readonly star = input<PodiumEntry | null>(null);
  readonly personal = input('');
  readonly atOnce = input(false);
}
