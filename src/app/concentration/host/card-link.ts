import { Signal, computed } from '@angular/core';
import { AnswerCard, cardToLink } from '../../../engine/packs/answer-card';
import { injectFullAddress, isReachable, qrCodeOf } from '../../shared/full-address';

export interface CardLink {
  readonly address: string;
  readonly qrCode: string;
  readonly reachable: boolean;
}

/** The way to the page of these answers; null while there are none. Needs an injection context. */
export function injectCardLink(cards: Signal<readonly AnswerCard[]>): Signal<CardLink | null> {
  const fullAddress = injectFullAddress();
  return computed(() => {
    if (!cards().length) return null;
    const address = fullAddress('/card', { c: cards().map(cardToLink) });
    return { address, qrCode: qrCodeOf(address), reachable: isReachable(address) };
  });
}
