import { editPage } from './edit-page';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  // The rebus and the cards are drawn in the page, and shown as images.
  "img-src 'self' blob: data:",
  "font-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page, so that it holds on any host. Not in the source, where it would stop live reloading. */
export function addSecurityPolicy(site: string): void {
  const meta = `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`;
  editPage(site, (html) => html.replace(/<meta charset[^>]*>/, `$&${meta}`));
}
