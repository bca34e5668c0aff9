import { Location } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Router } from '@angular/router';
import { renderSVG } from 'uqr';
import { Pack } from '../../../engine/packs/pack';
import { packToLink } from '../../../engine/packs/pack-link';
import { svgAddress } from '../../shared/svg-address';
import { CopyTextComponent } from '../../shared/ui/copy-text.component';

/** Beyond this many characters, a phone's camera cannot make out the code on a screen. */
const LONGEST_FOR_QR = 1200;

@Component({
  selector: 'app-share',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyTextComponent],
  styles: `
    :host {
      display: grid;
      gap: 0.8em;
    }

    img {
      width: min(100%, 18rem);
      aspect-ratio: 1;
      margin: auto;
      border-radius: 0.4em;
    }
  `,
  template: `
    @let shared = link();
    @if (shared.ok) {
      <p>The link holds everything, and does not show the answer.</p>
      @if (qrCode(); as code) {
        <img alt="A QR code of the link" [src]="code" />
      } @else {
        <p class="quiet">This link is too long for a QR code.</p>
      }
      <app-copy-text label="The link" [text]="address()" />
    } @else {
      <p class="error">{{ shared.error }}</p>
    }
  `,
})
export class ShareComponent {
  readonly pack = input.required<Pack>();

  private readonly router = inject(Router);
  private readonly location = inject(Location);

  protected readonly link = computed(() => {
    const { name, puzzles, prizes } = this.pack();
    return packToLink({ name, puzzles, prizes });
  });

  protected readonly address = computed(() => {
    const link = this.link();
    if (!link.ok) return '';
    const route = this.router.createUrlTree(['/shared'], { queryParams: { p: link.code } });
    return new URL(this.location.prepareExternalUrl(this.router.serializeUrl(route)), location.href)
      .href;
  });

  protected readonly qrCode = computed(() => {
    if (this.address().length > LONGEST_FOR_QR) return null;
    return svgAddress(renderSVG(this.address(), { border: 4 }));
  });
}
