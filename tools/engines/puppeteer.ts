import { Browser, launch } from 'puppeteer-core';
import { QUIET_FLAGS, ensureChrome } from '../browser/chromium';
import { Driver, WINDOW, findProgram } from './driver';

const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
};

/** What Firefox says of the background downloads of a page that has just been left. */
const CUT_SHORT = /Failed to load .*A ServiceWorker intercepted the request/;

export async function openChromium(): Promise<Driver> {
  return drive(
    await launch({
      executablePath: ensureChrome(),
      // Chromium's sandbox does not start as root, as in most containers.
      args: [...QUIET_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    }),
  );
}

/** Puppeteer drives a stock Firefox, where Playwright needs its own patched build. */
export async function openFirefox(): Promise<Driver> {
  return drive(
    await launch({
      browser: 'firefox',
      executablePath: findProgram(['firefox-esr', 'firefox'], 'firefox-esr'),
      extraPrefsFirefox: QUIET_FIREFOX,
      // A release build ignores services.settings.server without this.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    }),
  );
}

async function drive(browser: Browser): Promise<Driver> {
  const page = await browser.newPage();
  await page.setViewport(WINDOW);
  const faults: string[] = [];
  let arriving = false;
  const report = (fault: string): void => {
    if (!(arriving && CUT_SHORT.test(fault))) faults.push(fault);
  };
  page.on('pageerror', (error) => report(String(error)));
  // Angular catches errors and logs them.
  page.on('console', (message) => message.type() === 'error' && report(message.text()));
  await page.evaluateOnNewDocument(`addEventListener('securitypolicyviolation', (event) =>
    console.error('Content Security Policy: ' + event.violatedDirective))`);
  return {
    version: await browser.version(),
    faults,
    async visit(url) {
      arriving = true;
      await page.goto(url);
    },
    evaluate: (expression) => page.evaluate(expression),
    resize: (size) => page.setViewport(size),
    click({ x, y }) {
      arriving = false;
      return page.mouse.click(x, y);
    },
    async enter(text) {
      await page.keyboard.type(text);
      await page.keyboard.press('Enter');
    },
    screenshot: async (path) => void (await page.screenshot({ path })),
    close: () => browser.close(),
  };
}
