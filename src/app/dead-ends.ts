import { inject } from '@angular/core';
import {
  DefaultUrlSerializer,
  NavigationError,
  RedirectCommand,
  Router,
  UrlTree,
} from '@angular/router';

/** Sends an unreadable address to the dead end. The router would go home without a word. */
export class ForgivingUrlSerializer extends DefaultUrlSerializer {
  override parse(url: string): UrlTree {
    try {
      // A bracket in the path names an outlet, which not even the catch-all route matches.
      if (!/^[^?]*\(/.test(url)) return super.parse(url);
    } catch {
      // Unreadable too.
    }
    return super.parse('/not-found');
  }
}

/** Keeps the address, so that a reload tries the page again. */
export function showUnfetched({ error }: NavigationError): RedirectCommand {
  console.error(error);
  return new RedirectCommand(inject(Router).parseUrl('/unfetched'), { skipLocationChange: true });
}
