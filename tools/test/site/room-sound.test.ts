import assert from 'node:assert/strict';
import { test } from 'node:test';
import { turnIn } from '../../../src/engine/show/show';
import { BrowserParty, button } from './browser-party';

/** Only Safari has one. */
const ADD_AUDIO_SESSION = 'navigator.audioSession = { type: "auto" }';

test('only the screen that has the show’s sound overrides its silent switch', async (context) => {
  const party = await BrowserParty.begin();
  context.after(() => party.end());
  party.settings = { pace: 'quick', sound: true };
  const tv = await party.open();
  const phones = [await party.join('Ann'), await party.join('Bob')];
  const devices = [tv, ...phones];
  for (const page of devices) await page.evaluate(ADD_AUDIO_SESSION);
  await button(tv, 'Start').click();
  await tv.waitForSelector('[data-square]');
  const turn = turnIn(await party.secrets());
  // Each phone sounds as its turn comes.
  await party.callPair(phones[turn], false);
  await party.callPair(phones[1 - turn], true);
  await tv.waitForSelector('[data-face="puzzle"]');
  assert.deepEqual(
    await Promise.all(devices.map((page) => page.evaluate('navigator.audioSession.type'))),
    ['playback', 'ambient', 'ambient'],
  );
});
