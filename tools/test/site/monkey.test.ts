import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launchChromium } from '../../browser/chromium';
import { requireBuild, serveSite } from '../../browser/site';
import { FaultKind } from '../../monkey/fault';
import { Watcher } from '../../monkey/watcher';

requireBuild();

test('the monkey’s detectors', async (context) => {
  const [site, neighbour, browser] = await Promise.all([
    serveSite(),
    serveSite(),
    launchChromium(),
  ]);
  context.after(async () => {
    await browser.close();
    site.close();
    neighbour.close();
  });
  const open = () => Watcher.open(browser, site.url);

  const injections: [FaultKind, string][] = [
    ['uncaught error', `void setTimeout(() => { throw new Error('injected'); })`],
    ['console error', `console.error('injected')`],
    ['CSP violation', `document.head.appendChild(document.createElement('script')).text = '0'`],
    ['other origin', `location.href = '${neighbour.url}'`],
    ['stuck board', `document.querySelector('main').dataset.phase = 'wait'`],
    ['blank page', `document.querySelector('main').remove()`],
    [
      'cannot save',
      `Storage.prototype.setItem = () => { throw new Error('full'); };
      location.hash = '#/play?player=Ann'`,
    ],
    ['unreadable data', `localStorage.setItem('concentration.settings', '{')`],
    ...['log', 'packs', 'daily', 'twist', 'junior', 'echo'].map((name): [FaultKind, string] => [
      'lost data',
      `localStorage.removeItem('concentration.${name}')`,
    ]),
  ];
  for (const [kind, script] of injections) {
    await context.test(`${kind}: ${script.split('\n')[0]}`, async () => {
      const watcher = await open();
      if (kind === 'stuck board' || kind === 'blank page') watcher.patience = 300;
      await watcher.page.evaluate(script);
      await assert.rejects(
        async () => {
          for (let looks = 0; looks < 500; looks++) await watcher.check(true);
        },
        { kind },
      );
      await watcher.page.context().close();
    });
  }

  await context.test('deleting a pack excuses that loss, and no other', async () => {
    const watcher = await open();
    const { page } = watcher;
    await page.goto(`${site.url}#/workshop/pack?id=201`);
    await page.getByRole('button', { name: 'Delete this pack' }).click();
    await page.waitForURL(/packs$/);
    await page.evaluate(`localStorage.removeItem('concentration.echo')`);
    // Packs are checked before Echo, so an unexcused pack would be named here.
    await assert.rejects(watcher.check(), /lost data: Echo/);
  });
});
