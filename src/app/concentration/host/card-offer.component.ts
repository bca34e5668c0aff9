import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { AnswerCard } from '../../../engine/packs/answer-card';
import { injectCardLink } from './card-link';

/** The answer card's code, in the empty air above a podium. Smaller screens have only the button. */
@Component({
  selector: 'app-card-offer',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './card-offer.component.scss',
  template: `
    @if (link(); as link) {
      <figure>
        <img alt="A QR code of the answer card" [src]="link.qrCode" />
        <figcaption>
          {{ link.reachable ? 'Host: scan for the answer' : 'A phone cannot reach this address' }}
        </figcaption>
      </figure>
    }
  `,
})
export class CardOfferComponent {
  readonly cards = input.required<readonly AnswerCard[]>();

  protected readonly link = injectCardLink(this.cards);
}
