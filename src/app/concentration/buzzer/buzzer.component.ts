import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { isShortcut } from '../../shared/ui/keyboard';
import { BuzzerState } from '../wall/seats';

/** One seat's large button in a speed round, and its key. */
@Component({
  selector: 'app-buzzer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './buzzer.component.scss',
  host: { '(document:keydown)': 'onKey($event)' },
  // A press counts as it lands: of several fingers on one screen, none makes a click.
  // It takes no focus, which belongs with whoever has to answer.
  template: `
    <button
      type="button"
      [attr.data-buzzer]="state()"
      [attr.aria-label]="'Buzz for ' + name()"
      [attr.aria-keyshortcuts]="key()"
      [attr.aria-disabled]="state() !== 'live'"
      (pointerdown)="press()"
      (mousedown)="$event.preventDefault()"
      (click)="press()"
    >
      <span [textContent]="words[state()]"></span><kbd [attr.data-key]="key()"></kbd>
    </button>
  `,
})
export class BuzzerComponent {
  readonly name = input.required<string>();
  readonly key = input.required<string>();
  readonly state = input.required<BuzzerState>();
  readonly buzzed = output();

  protected readonly words = { live: 'Buzz', idle: 'Buzz', first: 'First!', out: 'Out' };

  protected press(): void {
    if (this.state() === 'live') this.buzzed.emit();
  }

  protected onKey(event: KeyboardEvent): void {
    if (!isShortcut(event) || event.key.toUpperCase() !== this.key()) return;
    // A key that is held down before the wall runs is no buzz.
    if (this.state() !== 'live' || event.repeat) return;
    // Or the letter would be typed into the answer box that the buzz opens.
    event.preventDefault();
    this.buzzed.emit();
  }
}
