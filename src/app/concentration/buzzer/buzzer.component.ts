import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { isShortcut } from '../../shared/ui/grid-keys';

/** One seat's large button in a speed round, and its key. */
@Component({
  selector: 'app-buzzer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './buzzer.component.scss',
  host: { '(document:keydown)': 'onKey($event)' },
  // A press counts as it lands: of several fingers on one screen, none makes a click.
  template: `
    <button
      type="button"
      data-buzzer
      [attr.aria-label]="'Buzz for ' + name()"
      [attr.aria-keyshortcuts]="key()"
      [attr.aria-disabled]="state() !== 'live'"
      (pointerdown)="press()"
      (click)="press()"
    >
      <span [textContent]="state() === 'out' ? 'Out' : 'Buzz'"></span
      ><kbd [attr.data-key]="key()"></kbd>
    </button>
  `,
})
export class BuzzerComponent {
  readonly name = input.required<string>();
  readonly key = input.required<string>();
  readonly state = input.required<'live' | 'idle' | 'out'>();
  readonly buzzed = output();

  protected press(): void {
    if (this.state() === 'live') this.buzzed.emit();
  }

  protected onKey(event: KeyboardEvent): void {
    if (isShortcut(event) && !event.repeat && event.key.toUpperCase() === this.key()) this.press();
  }
}
