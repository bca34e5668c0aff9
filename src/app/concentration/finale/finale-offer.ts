// Apart from the finale, which is fetched later than the page that provides this.
import { InjectionToken } from '@angular/core';

export interface FinaleOffer {
  readonly label: string;
  /** A signal read. Without it, the offer always stands. */
  stands?(): boolean;
  take(): void;
}

/** A second button at the end of a game, if the page that shows the stage provides one. */
export const FINALE_OFFER = new InjectionToken<FinaleOffer>('finale offer');
