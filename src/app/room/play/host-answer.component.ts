import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { ConfirmComponent } from '../../shared/ui/confirm.component';
import { RemoteHost } from './remote-host';

/** Larger than a phone, either way up. */
const LARGE_SCREEN = '(min-width: 600px) and (min-height: 561px)';

/** The answer, for a host who has said that nobody else can see their screen. */
@Component({
  selector: 'app-host-answer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent],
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

      /* In the empty air above the right podium. */
      @media (min-width: 600px) and (min-aspect-ratio: 6/5) and (min-height: 561px) {
        inset: 4.4rem 1.2rem auto auto;
        flex-wrap: wrap;
        justify-content: center;
        max-width: 13.5rem;
      }
    }

    img {
      width: 4rem;
      margin: 0.3rem 0 0.3rem 0.6rem;
      border-radius: 0.3rem;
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
          @if (card.picture) {
            <img alt="" [src]="card.picture" />
          }
          <p dir="auto">{{ card.answer }}</p>
        }
        <button type="button" class="button" (click)="toggle()">
          {{ shown() ? 'Hide' : 'Show the answer' }}
        </button>
      </aside>
    }
    @if (asking()) {
      <app-confirm
        heading="Is this screen yours alone?"
        no="Keep it hidden"
        yes="Yes, show it"
        (confirmed)="shown.set(true)"
        (closed)="asking.set(false)"
      >
        The answer will stay on it for this game. If the room can see it, choose Host, then Answer
        card, for a presenter window or your phone.
      </app-confirm>
    }
  `,
})
export class HostAnswerComponent {
  private readonly host = inject(RemoteHost);

  protected readonly answer = this.host.answer;
  protected readonly shown = signal(false);
  protected readonly asking = signal(false);

  protected toggle(): void {
    const isPrivate = this.host.isOwnDevice() && !matchMedia(LARGE_SCREEN).matches;
    if (this.shown() || isPrivate) this.shown.update((shown) => !shown);
    else this.asking.set(true);
  }
}
