import { ChangeDetectionStrategy, Component } from '@angular/core';
import { range } from '../../../engine/numbers';

/** A ring of stars that opens over its parent, and never takes a tap. */
@Component({
  selector: 'app-cheer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { 'aria-hidden': 'true' },
  styles: `
    :host {
      position: absolute;
      inset: 0;
      display: grid;
      place-content: center;
      overflow: hidden;
      pointer-events: none;
    }

    svg {
      grid-area: 1 / 1;
      width: 12cqmin;
      fill: #ffd84d;
      stroke: #b5690a;
      stroke-linejoin: round;
      opacity: 0;
      animation: open 650ms ease-out;
    }

    @keyframes open {
      20%,
      70% {
        opacity: 1;
      }

      to {
        transform: translateY(-42cqmin) rotate(90deg);
      }
    }
  `,
  template: `
    @for (star of stars; track star) {
      <svg viewBox="0 0 24 24" [style.rotate.turn]="star / stars.length">
        <path d="m12 2 3 6.6 7 .8-5.2 4.8 1.4 7-6.2-3.5-6.2 3.5 1.4-7L2 9.4l7-.8z" />
      </svg>
    }
  `,
})
export class CheerComponent {
  protected readonly stars = range(10);
}
