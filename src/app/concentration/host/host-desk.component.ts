import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { STAGE_IN_VIEW } from '../../shared/stage-in-view';
import { CardDialogComponent } from './card-dialog.component';
import { HostDesk } from './host-desk';
import { takeHostKey } from './keys';
import { briefPresenter } from './presenter-line';

/** Opens the `HostDesk` to the keys and the presenter window, and shows its answer card. */
@Component({
  selector: 'app-host-desk',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CardDialogComponent],
  host: { '(document:keydown)': 'onKey($event)' },
  styles: `
    :host {
      display: contents;
    }

    p {
      position: absolute;
      inset: 0 0.9rem auto auto;
      z-index: 2;
      padding: 0.05em 0.6em;
      border: 0.1em solid var(--trim-dim);
      border-radius: 1em;
      background: var(--panel);
      color: var(--quiet);
      font-size: clamp(13px, 1.3vw, 0.95rem);
      line-height: 1.2;
      white-space: nowrap;
      translate: 0 -62%;
    }

    b {
      color: var(--text);
      letter-spacing: 0.06em;
    }
  `,
  template: `
    @if (numbered() && desk.card?.number(); as digits) {
      <p>
        Card <b data-card-number>{{ digits.slice(0, 3) }} {{ digits.slice(3) }}</b>
      </p>
    }
    @if (desk.showingCard()) {
      <app-card-dialog [card]="desk.card" (closed)="desk.showingCard.set(false)" />
    }
  `,
})
export class HostDeskComponent {
  /** Shows the number that finds the puzzle on the answer card. It tells the room nothing. */
  readonly numbered = input(true);

  protected readonly desk = inject(HostDesk);
  private readonly inView = toSignal(inject(STAGE_IN_VIEW), { requireSync: true });

  constructor() {
    briefPresenter(
      () => this.desk.briefing(),
      (order) => this.desk.obey(order),
    );
  }

  protected onKey(event: KeyboardEvent): void {
    if (this.inView()) takeHostKey(event, this.desk.moment(), (command) => this.desk.run(command));
  }
}
