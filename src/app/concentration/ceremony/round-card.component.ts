import { ChangeDetectionStrategy, Component, input } from '@angular/core';

export type RoundCardKind = 'reveal' | 'race' | 'final' | 'tie-break';

@Component({
  selector: 'app-round-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  template: `<h2>{{ kind() }}</h2>`,
})
export class RoundCardComponent {
  readonly kind = input.required<RoundCardKind>();
  readonly round = input.required<number>();
  readonly rounds = input<number | null>(null);
  readonly category = input('');
  readonly choosing = input(false);
  readonly explains = input(false);
  readonly tied = input<readonly string[]>([]);
  readonly moreTied = input(0);
}
