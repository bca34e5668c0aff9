import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** A bonus round's clock face. */
@Component({
  selector: 'app-bonus-clock',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './bonus-clock.component.scss',
  host: { role: 'timer', '[class.hurry]': 'seconds() !== null && seconds()! <= hurryFrom()' },
  template: `
    <span class="figures" [attr.data-seconds]="seconds()" [textContent]="seconds() ?? 'Off'"></span>
    <span class="caption">{{ seconds() === null ? 'Clock' : 'Seconds' }}</span>
  `,
})
export class BonusClockComponent {
  readonly seconds = input.required<number | null>();
  /** The face is red from this many seconds down. */
  readonly hurryFrom = input.required<number>();
}
