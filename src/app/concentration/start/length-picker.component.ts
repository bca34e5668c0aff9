import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { ChoiceComponent, ChoiceList } from '../../shared/ui/choice.component';

/** With its finale, at an unhurried pace. It is a model-labelled estimate. */
const MINUTES_A_GAME = 6;

const LENGTHS: ChoiceList<number | undefined> = [
  [undefined, 'No limit', 'till you finish'],
  ...[3, 5, 10].map((games) => {
    const minutes = 5 * Math.round((games * MINUTES_A_GAME) / 5);
    return [games, `${games} games`, `about ${minutes} min`] as const;
  }),
];

/** How many games a series has, if it has a length. */
@Component({
  selector: 'app-length-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ChoiceComponent],
  template: `
    <app-choice
      label="Length"
      [choices]="lengths"
      [value]="games()"
      (picked)="picked.emit($event)"
    />
  `,
})
export class LengthPickerComponent {
  readonly games = input.required<number | undefined>();
  readonly picked = output<number | undefined>();

  protected readonly lengths = LENGTHS;
}
