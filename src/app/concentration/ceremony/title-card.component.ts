import { ChangeDetectionStrategy, Component, input } from '@angular/core';

@Component({
  selector: 'app-title-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<h2>{{ heading() || 'Riddlewall' }}</h2>`,
})
export class TitleCardComponent {
  readonly heading = input('');
  readonly players = input.required<number>();
  readonly teams = input(0);
  readonly minutes = input<number | null>(null);
}
