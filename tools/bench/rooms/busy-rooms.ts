// Rooms in play: first on the room server, then the same messages on the bare one.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { range, sum } from '../../../src/engine/numbers';
import { seededRandom } from '../../../src/engine/random';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { Turn, accepted } from '../../rooms/party';
import { scratchFolder } from '../../rooms/scratch';
import { connectDevices, forEachRoom, takeTurn } from './devices';
import { nextTurn, playAndLeave, playOn, seatFour } from './foursomes';
import { MeasuredServer, ONE_ADDRESS } from './measured-server';
import { PacedPlay, playAtPace } from './paced-play';
import { Reading } from './probe';

/** Milliseconds between one room's actions. */
export const PACE = 2000;
/** The bots solve with a third of the board left, much as the computer does. */
const SOLVES_AT = 10;
/** Before anything is measured, so that both servers' code is compiled: about as many actions. */
const WARM_UP = { games: 100, actions: 5000 };
/** Each room is first played on by up to this many turns, so that all stages of a game are met. */
const HEAD_START = 40;

export interface RecordedTurn extends Turn {
  /** As JSON. */
  readonly update: string;
}

export interface RefereedRun extends PacedPlay {
  /** By room. */
  readonly script: readonly RecordedTurn[][];
  readonly memory: Readonly<Record<'empty' | 'connected' | 'playing', Reading>>;
  /** The store's file, for each action ever made on this server. */
  readonly storedBytesPerAction: number;
}

export async function playRefereed(rooms: number, turns: number): Promise<RefereedRun> {
  const server = await MeasuredServer.real(ONE_ADDRESS);
  const store = new DiskStore(server.folder);
  const seating = { url: server.url, store, solvesAt: SOLVES_AT };
  const warmUp = await forEachRoom(WARM_UP.games, async (room) =>
    playAndLeave(await seatFour(seating, await connectDevices(server.url), room)),
  );
  const empty = await server.askAtRest();
  const foursomes = await forEachRoom(rooms, () => connectDevices(server.url));
  const connected = await server.ask('collect-and-read');

  const random = seededRandom('head start');
  const headStarts = range(rooms).map(() => random.below(HEAD_START));
  const parties = await forEachRoom(rooms, async (room) => {
    const party = await seatFour(seating, foursomes[room], room);
    for (let left = headStarts[room]; left > 0; left--) await playOn(party);
    return party;
  });
  const script = parties.map((): RecordedTurn[] => []);
  const play = await playAtPace(server, { actors: rooms, turns, pace: PACE }, async (room) => {
    const { devices } = parties[room];
    const turn = await nextTurn(parties[room]);
    const time = await takeTurn(devices, turn);
    script[room].push({ ...turn, update: JSON.stringify(devices[0].latest) });
    return time;
  });
  const playing = await server.ask('collect-and-read');

  const actions = sum(warmUp) + sum(headStarts) + rooms * turns;
  const storedBytesPerAction = server.storedBytes / actions;
  for (const party of parties) party.leave();
  await store.close();
  await server.stop();
  return { ...play, script, memory: { empty, connected, playing }, storedBytesPerAction };
}

export async function playBare(script: RefereedRun['script']): Promise<PacedPlay> {
  const [rooms, turns] = [script.length, script[0].length];
  const file = join(scratchFolder(), 'updates');
  for (const room of script) appendFileSync(file, `${room.map((one) => one.update).join('\t')}\n`);
  const server = await MeasuredServer.start('rooms/bare-server', file);
  const devices = await forEachRoom(rooms, async (room) => {
    const connected = await connectDevices(server.url);
    for (const device of connected) accepted(await device.enter(`${room}`));
    return connected;
  });
  const act = (room: number, turn: number): Promise<number> =>
    takeTurn(devices[room], script[room][turn]);

  // The server goes round its script, so whole rounds leave it at the start.
  const warmUpTurns = turns * Math.ceil(WARM_UP.actions / (rooms * turns));
  await forEachRoom(rooms, async (room) => {
    for (const turn of range(warmUpTurns)) await act(room, turn % turns);
  });
  const play = await playAtPace(server, { actors: rooms, turns, pace: PACE }, act);
  const differs = ([first]: (typeof devices)[number], room: number): boolean =>
    JSON.stringify(first.latest) !== script[room][turns - 1].update;
  if (devices.some(differs)) throw new Error('The bare server did not send the same bytes.');

  for (const device of devices.flat()) device.close();
  await server.stop();
  return play;
}
