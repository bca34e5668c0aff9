// Wrong codes from a school's one address: guessing stays hopeless, and the school stays in.
import assert from 'node:assert/strict';
import { TestContext, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../src/engine/numbers';
import { CONNECTION_LIMITS } from '../../../src/server/rooms/connection-guard';
import { accepted } from '../../rooms/party';
import { device, openParty, refusal, serve } from './fixtures';

/** No room's code has a digit. */
const wrongCode = (count: number) => `${10_000 + count}`;

async function school(context: TestContext, limits: Partial<typeof CONNECTION_LIMITS> = {}) {
  const server = await serve(context, { limits });
  const party = await openParty(context, server);
  const pupil = () => device(context, server.url);
  /** All at once, each on a connection of its own. */
  const guess = (count: number) =>
    Promise.all(
      range(count).map(async (index) => refusal(await pupil().enter(wrongCode(index), 'Cy'))),
    );
  return { party, pupil, guess };
}

test('600 devices that return to 600 expired rooms keep nobody out', async (context) => {
  const { party, pupil } = await school(context);
  for (const count of range(600)) {
    const returning = pupil();
    assert.match(`${refusal(await returning.enter(wrongCode(count))).cause}`, /no-room|no-place/);
    returning.close();
  }
  accepted(await pupil().enter(party.code, 'Cy'));
  await party.bringBack(party.phones[0]);
});

test('a class that tries to join by one old link counts once', async (context) => {
  const { party, pupil } = await school(context, { wrongCodesPerHour: 2, shortWait: 3600 });
  for (const count of range(30)) {
    assert.equal(refusal(await pupil().enter(wrongCode(0), `Pupil ${count}`)).cause, 'no-room');
  }
  accepted(await pupil().enter(party.code, 'Cy'));
});

test('a pupil who types wrong codes is stopped alone', async (context) => {
  const { party, pupil } = await school(context);
  const joker = pupil();
  for (const count of range(CONNECTION_LIMITS.wrongCodesPerHour + 10))
    await joker.enter(wrongCode(count), 'Cy');
  assert.equal(refusal(await joker.enter(party.code, 'Cy')).refused, 'device-guessing');
  accepted(await pupil().enter(party.code, 'Di'));
});

test('a script learns of no more codes than the limit, however many it sends at once', async (context) => {
  const { party, pupil, guess } = await school(context, { wrongCodesPerHour: 5, shortWait: 3600 });
  const answers = await guess(50);
  assert.equal(answers.filter(({ cause }) => cause === 'no-room').length, 5 + 2);
  assert.deepEqual(await pupil().enter(party.code, 'Cy'), await pupil().enter('AAAAA', 'Cy'));
});

test('a script cannot find a room by asking for its old place', async (context) => {
  const { party, pupil } = await school(context, { wrongCodesPerHour: 5 });
  for (const count of range(5)) await pupil().enter(wrongCode(count));
  assert.deepEqual(await pupil().enter(party.code), await pupil().enter('AAAAA'));
});

test('while a script runs, players return and the room’s link lets anyone in', async (context) => {
  const { party, pupil, guess } = await school(context, { wrongCodesPerHour: 5, shortWait: 3600 });
  await guess(10);
  await party.bringBack(party.phones[0]);
  assert.equal(
    refusal(await pupil().enter(party.code, 'Cy', '0123456789')).refused,
    'network-guessing',
  );
  accepted(await pupil().enter(party.code, 'Cy', party.tv.welcome!.ticket));
});

test('once a script stops, a typed code works after a short wait', async (context) => {
  const { party, pupil, guess } = await school(context, { wrongCodesPerHour: 5, shortWait: 1 });
  await guess(50);
  await setTimeout(1100);
  accepted(await pupil().enter(party.code, 'Cy'));
});
