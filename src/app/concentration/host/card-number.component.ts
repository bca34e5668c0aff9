import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** The number that finds the present puzzle on the host's answer card. It tells the room nothing. */
@Component({
  selector: 'app-card-number',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    p {
      padding: 0.05em 0.6em;
      border: 0.1em solid var(--trim-dim);
      border-radius: 1em;
      background: var(--panel);
      color: var(--quiet);
      font-size: clamp(13px, 1.3vw, 0.95rem);
      line-height: 1.2;
      white-space: nowrap;
    }

    b {
      color: var(--text);
      letter-spacing: 0.06em;
    }
  `,
  template: `
    @if (number(); as digits) {
      <p>
        Card <b data-card-number>{{ digits.slice(0, 3) }} {{ digits.slice(3) }}</b>
      </p>
    }
  `,
})
export class CardNumberComponent {
  readonly number = input.required<string | undefined>();
}
