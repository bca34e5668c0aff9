import { Provider } from '@angular/core';
import { ɵSharedStylesHost } from '@angular/platform-browser';

const adopted = new Set<string>();

/**
 * Gives components' styles to the page as constructed style sheets. Angular would write `<style>`
 * elements, which a strict Content-Security-Policy allows only with a nonce from a server.
 * The token is private to Angular; `npm run e2e` fails if an upgrade changes it.
 */
export const ADOPTED_STYLES: Provider = {
  provide: ɵSharedStylesHost,
  useValue: {
    addStyles(styles: string[]): void {
      for (const css of styles.filter((text) => !adopted.has(text))) {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
        adopted.add(css);
      }
    },
    // Each sheet is scoped to its component, so it does no harm by staying.
    removeStyles: (): void => undefined,
  } satisfies Pick<ɵSharedStylesHost, 'addStyles' | 'removeStyles'>,
};
