import { Browser, chromium } from 'playwright-core';
import { ensureChrome } from './chrome';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChrome(),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
}
