// A hosted game and its presenter window, as two real windows of one browser.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Page } from 'playwright-core';
import { BrowserParty, TV, button } from './browser-party';

const HOSTED = '#/play?player=Owls&player=Foxes&host=1';
/** Milliseconds after which a press at the same place is no double click. */
const A_LOOK = 500;

async function partyFor(context: TestContext): Promise<BrowserParty> {
  const party = await BrowserParty.begin();
  context.after(() => party.end());
  return party;
}

async function openPresenter(stage: Page): Promise<Page> {
  await stage.waitForSelector('[data-phase="call"]');
  await button(stage, 'Answer card').click();
  const opening = stage.waitForEvent('popup');
  await button(stage, 'Open the presenter window').click();
  return opening;
}

const savedAnswer = (stage: Page): Promise<string> =>
  stage.evaluate(() => JSON.parse(localStorage['concentration.games']).data[0].puzzle.answer);

const shownAnswer = (presenter: Page) => presenter.locator('[data-answer]').textContent();

async function rule(presenter: Page, name: string): Promise<void> {
  await sleep(A_LOOK);
  await button(presenter, name).click();
}

async function winGame(presenter: Page): Promise<void> {
  for (const name of ['Open two squares', 'Solve', 'Right']) await rule(presenter, name);
}

async function goOnTo(presenter: Page, stage: Page, phase: string): Promise<void> {
  await stage.waitForSelector('[data-outcome]');
  await stage.locator('[data-next]').press('Enter');
  await stage.waitForSelector(`[data-phase="${phase}"]`);
  await presenter.waitForSelector('[data-answer]');
}

test('a presenter window follows a match into Double Play, through reloads of both', async (context) => {
  const party = await partyFor(context);
  const stage = await party.device(TV);
  await stage.goto(`${party.url}${HOSTED}&rules=1973&match=1`);
  const presenter = await openPresenter(stage);
  await button(presenter, 'Solve').waitFor();
  assert.equal(await presenter.locator('[data-answer]').count(), 0, 'it starts covered');
  await button(presenter, 'Show the answers').click();
  assert.equal(await shownAnswer(presenter), await savedAnswer(stage));

  await presenter.reload();
  await stage.reload();
  await presenter.locator('[data-square="7"][aria-disabled="false"]').waitFor();
  assert.equal(await shownAnswer(presenter), await savedAnswer(stage));
  await presenter.keyboard.press('7');
  await presenter.keyboard.press('Enter');
  await stage.waitForSelector('[data-square="7"]:not([data-face="number"])');
  await stage.waitForSelector('[data-phase="call"]');
  await presenter.keyboard.press('u');
  await stage.waitForSelector('[data-square="7"][data-face="number"]');

  for (;;) {
    await winGame(presenter);
    await stage.waitForSelector('[data-outcome="won"]');
    if ((await stage.locator('[data-next]').innerText()) === 'Double Play') break;
    await goOnTo(presenter, stage, 'call');
    await presenter
      .getByText(await savedAnswer(stage), { exact: true })
      .first()
      .waitFor();
  }
  await goOnTo(presenter, stage, 'ready');
  await stage.getByRole('radio', { name: 'Off' }).check();
  const answers: string[] = await stage.evaluate(() =>
    JSON.parse(localStorage['concentration.games']).data[0].bonus.deal.puzzles.map(
      ({ answer }: { answer: string }) => answer,
    ),
  );
  await rule(presenter, 'Go on');
  for (const answer of answers) {
    await rule(presenter, 'Solve');
    assert.equal(await shownAnswer(presenter), answer);
    await rule(presenter, 'Right');
  }
  await stage.waitForSelector('[data-outcome="won"]');

  await stage.goto(party.url);
  await presenter.getByText('Waiting for a game with a host.').waitFor();
  assert.deepEqual(party.errors, []);
});

test('a room’s big screen that hosts shows no answer or code unasked, and has a presenter window', async (context) => {
  const party = await partyFor(context);
  const tv = await party.open();
  await party.join('Ann');
  await party.join('Bob');
  await tv.getByRole('button', { name: /^This screen/ }).click();
  await rule(tv, 'Be the host');
  await button(tv, 'Start').click();
  const presenter = await openPresenter(tv);
  const { answer } = (await party.secrets()).puzzle;
  await button(presenter, 'Show the answers').click();
  assert.equal(await shownAnswer(presenter), answer);

  await button(tv, 'Show the answer').dblclick();
  await tv.getByRole('dialog', { name: 'Is this screen yours alone?' }).waitFor();
  assert.equal(await tv.getByText(answer, { exact: true }).count(), 0);
  assert.equal(await tv.getByRole('img', { name: /QR/ }).count(), 0);
  await button(tv, 'Keep it hidden').click();

  await winGame(presenter);
  await tv.waitForSelector('[data-outcome="won"]');
  assert.deepEqual(party.errors, []);
});
