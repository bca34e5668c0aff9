// The shortest visits that show a server's rooms to work.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { TestContext } from 'node:test';
import { Page } from 'playwright-core';
import { Welcome } from '../../../src/engine/room/protocol';
import { wallView } from '../../../src/engine/rounds/wall/wall-game';
import { RoomClient } from '../../rooms/client';

type SocketOptions = ConstructorParameters<typeof RoomClient>[2];

export interface OpenRoom {
  readonly opener: RoomClient;
  readonly welcome: Welcome;
}

/** What a page that polls sends, as a device of its own. */
export function polling(options: SocketOptions = {}): SocketOptions {
  return {
    ...options,
    transports: ['polling'],
    get query() {
      return { line: randomUUID() };
    },
  };
}

export function refuseWebSockets(page: Page): Promise<void> {
  return page.routeWebSocket(/socket\.io/, (socket) => socket.close());
}

export async function connect(
  context: TestContext,
  url: string,
  options: SocketOptions = {},
  token?: string,
): Promise<RoomClient> {
  const client = new RoomClient(url, token, options);
  context.after(() => client.close());
  await new Promise<void>((resolve, reject) =>
    client.socket.once('connect', resolve).once('connect_error', reject),
  );
  return client;
}

/** Given an earlier room, its opener returns to that. */
export async function openRoom(
  context: TestContext,
  url: string,
  options: SocketOptions = {},
  earlier?: OpenRoom,
): Promise<OpenRoom> {
  const opener = await connect(context, url, options, earlier?.opener.token);
  const welcome = await (earlier ? opener.enter(earlier.welcome.code) : opener.open());
  assert.ok('code' in welcome, JSON.stringify(welcome));
  return { opener, welcome };
}

/** Two join at `url`, and one calls a square. Gives the face that the opener then sees on it. */
export async function playOneMove(
  context: TestContext,
  { opener, welcome }: OpenRoom,
  url: string,
  options: SocketOptions = {},
): Promise<string | undefined> {
  const players: RoomClient[] = [];
  for (const name of ['Ann', 'Bob']) {
    const player = await connect(context, url, options);
    assert.ok('code' in (await player.enter(welcome.code, name)), `${name} could not join`);
    players.push(player);
  }
  await opener.until(() => opener.people?.mayStart);
  await opener.start();
  const { move: after, game } = await opener.until((update) => update.game);
  const seat = game?.turn ?? 0;
  await players[seat].request({ type: 'play', after, seat, intent: { type: 'call', square: 1 } });
  return wallView((await opener.until(({ move }) => move > after)).game)?.squares[0].face;
}
