// A process that plays a Reveal, a Race and a Final in a full room, and the same in a class. Its
// argument is the server's address. It prints what their phones were sent.
import { setTimeout } from 'node:timers/promises';
import { range } from '../../../src/engine/numbers';
import { ROOM_LIMITS } from '../../../src/engine/room/protocol';
import { FREE_STAKE } from '../../../src/engine/rounds/reveal/final';
import { CrowdPlayer } from '../../rooms/crowd-player';
import { accepted } from '../../rooms/party';
import { median } from '../figures';
import { libraryPack, nameOf } from '../shows/gathering';
import { MeteredClient } from './metered-client';
import { BEAT, nextBeat } from './staged-race';

export interface PlayedShow {
  readonly people: number;
  /** For all of them to join at once. */
  readonly secondsToJoin: number;
  /** By round, the bytes that the median phone was sent from its card until the next. */
  readonly bytes: readonly number[];
}

const url = process.argv[2];
const pack = libraryPack(3);
const A_CLASS = 30;
const PARTS = {
  title: 'the start',
  card: 'a deal',
  play: 'play',
  finale: 'a finale',
  review: 'a review',
  standings: 'the standings',
  between: 'the standings',
  podium: 'the podium',
};

async function playShow(people: number, begin: (part: string) => unknown): Promise<PlayedShow> {
  const screen = new MeteredClient(url);
  const { code } = accepted(await screen.open());
  begin(`${people} joining at once`);
  const began = performance.now();
  const phones = range(people).map(() => new MeteredClient(url));
  await Promise.all(phones.map((phone, at) => phone.enter(code, nameOf(at + 1)).then(accepted)));
  const secondsToJoin = (performance.now() - began) / 1000;

  screen.socket.on('news', ({ crowd }) => crowd?.phase && begin(PARTS[crowd.phase]));
  const playing = phones.map((phone, at) => bytesByRound(phone, at / people));
  accepted(await screen.start({ way: 'everyone', pack, ordered: true, minutes: null }));
  const sent = await Promise.all(playing);
  begin('the report');
  accepted(await screen.request({ type: 'report' }));
  await setTimeout(BEAT);
  begin('everyone leaving');
  for (const device of [screen, ...phones]) device.close();
  await setTimeout(BEAT);
  const bytes = range(pack.puzzles.length).map((round) => median(sent.map((one) => one[round])));
  return { people, secondsToJoin, bytes };
}

/** Plays to the podium, at its own `share` of each beat, and with a stake to match. */
async function bytesByRound(phone: MeteredClient, share: number): Promise<number[]> {
  const atCards: number[] = [];
  phone.socket.on('news', ({ crowd }) => crowd?.dealt && atCards.push(phone.bytes));
  await new CrowdPlayer(phone, {
    answer: ({ dealt }) => pack.puzzles.at(dealt - 1)?.answer ?? 'No idea',
    tries: () => [{ at: 4 }],
    stake: () => Math.round(share * FREE_STAKE),
    thinks: () => nextBeat(share),
  }).playUntil();
  return atCards.map((bytes, round) => (atCards.at(round + 1) ?? phone.bytes) - bytes);
}

const shows = await Promise.all([
  playShow(A_CLASS, () => undefined),
  playShow(ROOM_LIMITS.people, (part) => process.send?.(part)),
]);
process.stdout.write(JSON.stringify(shows), () => process.disconnect());
