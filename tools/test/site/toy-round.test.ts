// A kind of round is its two folders and a place in one list. This adds the one in
// src/testing/toy-round to a copy of the source, builds that, and plays it in a browser.
import assert from 'node:assert/strict';
import { execSync, spawn } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestContext, before, test } from 'node:test';
import { Page } from 'playwright-core';
import { RoomUpdate } from '../../../src/engine/room/room-view';
import { runAngular } from '../../angular';
import { launchChromium } from '../../browser/chromium';
import { bundleForNode } from '../../bundle.mjs';
import { inProject } from '../../library/paths';
import { accepted } from '../../rooms/party';
import { Child, scratchFolder } from '../../rooms/scratch';
import { device } from '../rooms/fixtures';
import { button } from './browser-party';

const SOURCE = [
  'src',
  'public',
  'library',
  'tools',
  'package.json',
  'package-lock.json',
  'angular.json',
  'tsconfig.json',
  'tsconfig.app.json',
];
const copy = scratchFolder();

before(() => {
  for (const name of SOURCE) cpSync(inProject(name), join(copy, name), { recursive: true });
  symlinkSync(inProject('node_modules'), join(copy, 'node_modules'), 'junction');

  cpSync(inProject('src/testing/toy-round'), join(copy, 'src'), { recursive: true });
  const list = join(copy, 'src/engine/rounds/rounds.ts');
  const listed = readFileSync(list, 'utf8').replace(/const ROUNDS\b.*= \[/, '$&DICE_ROUND, ');
  writeFileSync(list, `import { DICE_ROUND } from './dice/dice-round';\n${listed}`);

  execSync('npm run -s assets', { cwd: copy });
  assert.equal(runAngular(['build', '--configuration', 'development'], {}, copy), 0);
  bundleForNode(join(copy, 'src/server/main.ts'), join(copy, 'dist/server'));
});

async function serveCopy(context: TestContext, data = scratchFolder(), port = '0') {
  const args = [join(copy, 'dist/server/main.mjs'), '--port', port, '--data', data];
  const child = new Child(spawn(process.execPath, args));
  context.after(() => child.stop());
  const [url] = await child.prints(/http:\S+\//);
  return {
    url,
    async restart() {
      await child.stop('SIGKILL');
      await serveCopy(context, data, new URL(url).port);
    },
  };
}

/** Each page that it opens has storage of its own. */
async function browserFor(context: TestContext) {
  const browser = await launchChromium();
  context.after(() => browser.close());
  return async (url: string) => {
    const page = await browser.newPage();
    page.setDefaultTimeout(90_000);
    await page.goto(url);
    return page;
  };
}

/** The faces that the page shows, once it shows this many. */
async function facesOn(page: Page, count: number) {
  const news = page.getByText(new RegExp(`^You rolled \\d( and \\d){${count - 1}}\\.$`));
  return (await news.innerText()).match(/\d/g)!.map(Number);
}

async function roll(page: Page, count: number) {
  await button(page, 'Roll').click();
  return facesOn(page, count);
}

async function totalsOn(page: Page) {
  const list = page.getByRole('list', { name: 'Totals' });
  await list.waitFor();
  return list.getByRole('listitem').allInnerTexts();
}

test('a new kind of round plays in a page, and is saved and resumed', async (context) => {
  const [{ url }, open] = [await serveCopy(context), await browserFor(context)];
  const page = await open(`${url}#/play?player=Ann&round=dice`);
  const first = await roll(page, 1);

  await page.goto(`${url}#/`);
  await page.reload();
  await page.getByRole('button', { name: /^Continue/ }).click();
  assert.deepEqual(await facesOn(page, 1), first);
  const [, second] = await roll(page, 2);
  assert.deepEqual(await totalsOn(page), [`Ann: ${first[0] + second}, $100`]);

  await button(page, 'Play again').click();
  await roll(page, 1);
  await page.reload();
  const [one, two] = await roll(page, 2);
  assert.deepEqual(await totalsOn(page), [`Ann: ${one + two}, $200`]);
});

test('a new kind of round plays in a room, with secrets, through a restart', async (context) => {
  const [server, open] = [await serveCopy(context), await browserFor(context)];
  const opener = device(context, server.url);
  const { code } = accepted(await opener.open());
  const phone = await open(`${server.url}#/join?room=${code}`);
  await phone.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(phone, 'Join').click();
  await phone.waitForSelector('[data-room]');
  const bob = device(context, server.url);
  accepted(await bob.enter(code, 'Bob'));
  const toldToOthers: RoomUpdate[] = [];
  for (const { socket } of [opener, bob]) socket.on('update', (one) => toldToOthers.push(one));
  accepted(await opener.start({ round: 'dice' }));
  const { move: start } = await bob.until(({ game }) => game);

  const first = await roll(phone, 1);
  await Promise.all([opener, bob].map((other) => other.until(({ move }) => move > start)));
  assert.doesNotMatch(JSON.stringify(toldToOthers), /"face"|"own":\[\d|"dealt"/);

  await server.restart();
  const back = device(context, server.url, bob.token);
  accepted(await back.enter(code));
  await back.until(() => back.people!.members.some((one) => one.name === 'Ann' && one.present));
  assert.deepEqual(await facesOn(phone, 1), first);
  const bobsRoll = async (after: number) =>
    accepted(await back.request({ type: 'play', seat: 1, after, intent: { type: 'roll' } })).move;
  // Ann's move has made none of Bob's stale.
  const last = await bobsRoll(await bobsRoll(start));
  const { game } = await back.until(({ move }) => move >= last);
  const { own: bobs } = game as unknown as { own: number[] };
  const [, second] = await roll(phone, 2);

  const [annsTotal, bobsTotal] = [first[0] + second, bobs[0] + bobs[1]];
  const [annsPrize, bobsPrize] = annsTotal >= bobsTotal ? [100, 0] : [0, 100];
  assert.deepEqual(await totalsOn(phone), [
    `Ann: ${annsTotal}, $${annsPrize}`,
    `Bob: ${bobsTotal}, $${bobsPrize}`,
  ]);
  await button(phone, 'Play again').click();
  await button(phone, 'Roll').waitFor();
});
