// Rooms in a Race, where everyone moves once a second: first on the room server, and then the same
// messages, at the same moments, on the bare one.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Socket } from 'socket.io-client';
import { range, sum } from '../../../src/engine/numbers';
import { RoomNews } from '../../../src/engine/room/crowd/news';
import { RoomRequest } from '../../../src/engine/room/protocol';
import { OPENER } from '../../../src/engine/room/seating';
import { RoomClient } from '../../rooms/client';
import { accepted } from '../../rooms/party';
import { scratchFolder } from '../../rooms/scratch';
import { Figure, MB, ms, percent } from '../figures';
import { forEachRoom } from '../rooms/devices';
import { MeasuredServer } from '../rooms/measured-server';
import { openStore } from '../rooms/open-store';
import { PacedPlay, playAtPace, timeFigures } from '../rooms/paced-play';
import { BEAT, StagedRace, enterRace, racer, stageRace } from './staged-race';

/** Moves by each player before any is timed, so that both servers' code is compiled. */
const WARM_UP = 5;
/** Milliseconds for the clocks to start: a room that has been read back waits for its phones. */
const SETTLING = 5000;

export interface Load {
  readonly rooms: number;
  readonly people: number;
  readonly seconds: number;
}

/** All that the room server sent. A device goes by its room's code and its member's number. */
export interface Script {
  /** By device, the news of each of its moves. */
  readonly replies: Record<string, RoomNews[]>;
  /** The clock's news for a room, and the marks for its big screen; `at` is in milliseconds. */
  readonly unasked: { at: number; to: string; news: RoomNews }[];
}

interface Place {
  readonly race: StagedRace;
  readonly member: number;
}

interface Run extends PacedPlay {
  /** By place. */
  readonly heard: readonly { readonly at: number; readonly news: RoomNews }[][];
}

export async function busyRace(load: Load, redis?: string): Promise<Figure[]> {
  const server = await MeasuredServer.real({ redis });
  const store = await openStore(server.folder, redis);
  const races = await forEachRoom(load.rooms, (room) =>
    stageRace(store, load.people, load.people * 1000 + room),
  );
  const places = races.flatMap((race) =>
    range(race.people + 1).map((member) => ({ race, member })),
  );
  const clients = await enterAll(server, places);
  await setTimeout(SETTLING);

  const players = clients.map((client, place) => racer(client, places[place].race));
  const requests = places.map((): RoomRequest[] => []);
  const real = await run(server, places, clients, load, async (place) => {
    const request = await players[place].requestFor(clients[place].known);
    if (!request) throw new Error('The Race has ended. Try fewer --seconds.');
    requests[place].push(request);
    return request;
  });
  const entries = (await Promise.all(races.map(({ code }) => store.read(code, 0)))).flat();
  const groups = entries.flatMap((entry) => (entry.type === 'moves' ? entry.moves.length : []));
  await store.close();

  const file = join(scratchFolder(), 'script');
  writeFileSync(file, JSON.stringify(scriptOf(places, real)));
  const floor = await MeasuredServer.start('crowd/bare-crowd-server', file, redis ?? '');
  const bare = await run(floor, places, await enterAll(floor, places), load, async (place) => {
    const request = requests[place].shift();
    if (!request) throw new Error('The script has run out.');
    return request;
  });

  const each = (show: (one: Run) => string): string => `${show(real)}; bare ${show(bare)}`;
  const bytesOf = ({ heard }: Run): number =>
    sum(heard.flat().map(({ news }) => Buffer.byteLength(JSON.stringify(news))));
  return [
    ...timeFigures(real, bare),
    {
      name: 'processor time for a move',
      measured: each((one) => ms(one.serverProcessor / one.times.length)),
    },
    {
      name: 'share of one core, server and devices',
      measured: each(({ serverProcessor, devicesProcessor, milliseconds }) =>
        [serverProcessor, devicesProcessor].map((time) => percent(time / milliseconds)).join(', '),
      ),
    },
    {
      name: `news sent in ${WARM_UP + load.seconds} s`,
      measured: each((one) => MB(bytesOf(one))),
    },
    { name: 'moves in a stored entry', measured: (sum(groups) / groups.length).toFixed(2) },
  ].map((figure) => ({ ...figure, name: `${load.rooms} × ${load.people}: ${figure.name}` }));
}

function enterAll({ url }: MeasuredServer, places: readonly Place[]): Promise<RoomClient[]> {
  return forEachRoom(places.length, (at) =>
    enterRace(url, places[at].race.code, places[at].member),
  );
}

/** The devices do the same work for either server. It stops the server afterwards. */
async function run(
  server: MeasuredServer,
  places: readonly Place[],
  clients: readonly RoomClient[],
  { seconds }: Load,
  nextRequest: (place: number) => Promise<RoomRequest>,
): Promise<Run> {
  await server.ask('collect-and-read');
  const began = performance.now();
  const heard = clients.map(({ socket }) => {
    const all: Run['heard'][number] = [];
    socket.on('news', (news) => all.push({ at: performance.now() - began, news }));
    return all;
  });
  // The bare server's cue for its script. The room server ignores it.
  (clients[0].socket as Socket).emit('begin');
  const players = range(places.length).filter((place) => places[place].member !== OPENER);
  // An answer follows its move's news down the same connection.
  const act = async (player: number): Promise<number> => {
    const request = await nextRequest(players[player]);
    const sent = performance.now();
    accepted(await clients[players[player]].request(request));
    return performance.now() - sent;
  };
  const pacing = { actors: players.length, pace: BEAT };
  await playAtPace(server, { ...pacing, turns: WARM_UP }, act);
  const play = await playAtPace(server, { ...pacing, turns: seconds }, act);
  for (const client of clients) client.close();
  await server.stop();
  return { ...play, heard };
}

function scriptOf(places: readonly Place[], { heard }: Run): Script {
  const { replies, unasked }: Script = { replies: {}, unasked: [] };
  for (const [place, { race, member }] of places.entries()) {
    const device = `${race.code} ${member}`;
    replies[device] = [];
    for (const { at, news } of heard[place]) {
      if (news.own?.moves) replies[device].push(news);
      else if (!news.crowd) unasked.push({ at, to: device, news });
      else if (member === OPENER) unasked.push({ at, to: race.code, news });
    }
  }
  return { replies, unasked };
}
