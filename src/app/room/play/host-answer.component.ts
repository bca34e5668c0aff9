import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { RemoteHost } from './remote-host';

/** The answer, for a host who has said that nobody else can see their screen. */
@Component({
  selector: 'app-host-answer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    aside {
      position: fixed;
      inset: auto 0.5rem 0.5rem auto;
      z-index: 5;
      display: flex;
      align-items: center;
      max-width: calc(100vw - 1rem);
      border-radius: var(--button-radius);
      background: var(--paper);
      box-shadow: 0 0.3em 1em #000;
      color: var(--ink);
    }

    p {
      padding: 0.2em 0.7em;
      font: 1.2rem / 1.15 var(--display);
      overflow-wrap: anywhere;
    }
  `,
  template: `
    @if (answer(); as card) {
      <aside aria-label="For the host">
        @if (shown()) {
          <p dir="auto">{{ card.answer }}</p>
        }
        <button type="button" class="button" (click)="shown.set(!shown())">
          {{ shown() ? 'Hide' : 'Show the answer' }}
        </button>
      </aside>
    }
  `,
})
export class HostAnswerComponent {
  protected readonly answer = inject(RemoteHost).answer;
  protected readonly shown = signal(false);
}
