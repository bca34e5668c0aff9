import { ActivatedRoute, DefaultUrlSerializer, ParamMap, UrlTree } from '@angular/router';
import { InjectionToken, Signal, inject } from '@angular/core';
import { takeUntilDestroyed, toSignal } from '@angular/core/rxjs-interop';

/** Parameters that chat apps and sites add to count clicks. */
const TRACKING = /[?&](?:fbclid|gclid|msclkid|igshid|igsh|mc_eid|mc_cid|si|utm_\w+)=[^?&]*/g;
/** What may close the sentence that a link ends, as typed or as a browser encodes it. */
const CLOSING = /(?:[.,;:!?'"…’”»>\]]|%22|%3E|%5D|%E2%80%(?:A6|99|9D)|%C2%BB)+$/;

/** A closing bracket goes too, unless the text itself opened it. */
export function withoutClosingPunctuation(text: string): string {
  const bare = text.replace(CLOSING, '');
  const unopened = bare.endsWith(')') && bare.split(')').length > bare.split('(').length;
  return unopened ? withoutClosingPunctuation(bare.slice(0, -1)) : bare;
}

/** Reads a link as it comes out of a chat app, and sends an unreadable one to the dead end. */
export class ForgivingUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    // A parameter may be tacked on with either mark, whether or not there is a query already.
    const [path, ...query] = withoutClosingPunctuation(url.replace(TRACKING, '')).split(
      /&|\?(?=\w+=)/,
    );
    const page = path.replace(/(?<=.)\/$/, '');
    try {
      // A bracket in the path names an outlet, which not even the catch-all route matches.
      if (!page.includes('('))
        return super.parse(query.length ? `${page}?${query.filter(Boolean).join('&')}` : page);
    } catch {
      // The router would go home without a word.
    }
    return super.parse('/not-found');
  }

  /** Punctuation that really ends a link is shielded, here and in a chat app, by an empty parameter. */
  override serialize(tree: UrlTree): string {
    const url = super.serialize(tree);
    return withoutClosingPunctuation(url) === url ? url : `${url}&`;
  }
}

/** The query of the page's link, as it changes. Needs an injection context. */
export function linkQuerySignal(): Signal<ParamMap> {
  return toSignal(inject(ActivatedRoute).queryParamMap, { requireSync: true });
}

/** Gives the query of the page's link at once, and again on each change. Needs an injection context. */
export function followLinkQuery(use: (query: ParamMap) => void): void {
  inject(ActivatedRoute).queryParamMap.pipe(takeUntilDestroyed()).subscribe(use);
}

/** Opens the page's link again, with the newest build that the host has. The app provides it. */
export const RELOAD_WITH_UPDATE = new InjectionToken<() => Promise<void>>('reload with update');
