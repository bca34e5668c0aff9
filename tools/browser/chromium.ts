import { Browser, chromium } from 'playwright-core';
import { QUIET_FLAGS, ensureChrome } from './chrome';

export function launchChromium(): Promise<Browser> {
  return chromium.launch({ executablePath: ensureChrome(), args: QUIET_FLAGS });
}
