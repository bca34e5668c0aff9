// A crowd on real sockets, whose clock moves only when a test moves it.
import { TestContext } from 'node:test';
import { dueChange } from '../../../src/engine/room/due';
import { CrowdIntent } from '../../../src/engine/room/protocol';
import { STALE } from '../../../src/engine/room/refusals';
import { RoomLog } from '../../../src/server/rooms/room-log';
import { RoomServerOptions } from '../../../src/server/rooms/room-server';
import { RoomStore } from '../../../src/server/rooms/store';
import { RoomClient } from '../../rooms/client';
import { CrowdPlayer } from '../../rooms/crowd-player';
import { FoldedCrowd, tokenOf } from '../../rooms/folded-crowd';
import { accepted } from '../../rooms/party';
import { StartedServer } from '../../rooms/server';
import { device, serve } from './fixtures';

export const CODE = 'CDFHJ';

/** Its shortest wait is over two hours. */
export function stillServer(context: TestContext, options: Partial<RoomServerOptions> = {}) {
  return serve(context, { pace: 10_000, ...options });
}

export async function keep(store: RoomStore, { entries }: Pick<FoldedCrowd, 'entries'>) {
  for (const [index, entry] of entries.entries()) await store.append(CODE, index, entry);
}

/** The member of that name, on a new connection. */
export async function comeBack(
  context: TestContext,
  { url }: { url: string },
  name: string,
  options?: ConstructorParameters<typeof RoomClient>[2],
) {
  const client = device(context, url, tokenOf(name), options);
  accepted(await client.enter(CODE));
  return client;
}

export function nextMove({ known: { crowd, own } }: RoomClient, intent: CrowdIntent) {
  return { type: 'move', dealt: crowd!.dealt, after: own!.moves, intent } as const;
}

export class SteppedCrowd {
  readonly devices: RoomClient[] = [];
  /** Follows the store, and makes the clock's entries as another server would. */
  private readonly log: RoomLog;

  private constructor(
    private readonly context: TestContext,
    readonly servers: readonly StartedServer[],
    private readonly folded: FoldedCrowd,
  ) {
    this.log = new RoomLog(CODE, servers[0].store, () => undefined);
  }

  /** The room as it has been folded so far, with nobody connected. */
  static async from(context: TestContext, folded: FoldedCrowd, servers?: StartedServer[]) {
    const crowd = new SteppedCrowd(context, servers ?? [await stillServer(context)], folded);
    await keep(crowd.servers[0].store, folded);
    await crowd.settle();
    return crowd;
  }

  /** The same room on other servers, whose store has it already. */
  static async resumed(context: TestContext, folded: FoldedCrowd, servers: StartedServer[]) {
    const crowd = new SteppedCrowd(context, servers, folded);
    await crowd.settle();
    return crowd;
  }

  /** As it was when the devices last settled. */
  get room() {
    return this.log.room;
  }

  get answer() {
    return this.room.crowd!.round!.state.deal.puzzle.answer;
  }

  /** The opener's device first. They are spread over the servers. */
  async gather() {
    for (const { name, ownName = name } of this.room.members) await this.connect(ownName);
    await this.settle();
    return [...this.devices];
  }

  async connect(name: string, options?: ConstructorParameters<typeof RoomClient>[2]) {
    const server = this.servers[this.devices.length % this.servers.length];
    const client = await comeBack(this.context, server, name, options);
    this.devices.push(client);
    return client;
  }

  /** Resolves once each device has been sent all that is stored, but for the big screens' marks. */
  async settle() {
    // A request for the answer waits its turn behind all that its server has to send.
    const ask = (one: RoomClient) => one.request({ type: 'answer' }).catch(() => undefined);
    for (let length = -1; length !== this.room.length; await this.log.catchUp()) {
      ({ length } = this.room);
      await Promise.all(this.devices.filter(({ socket }) => socket.connected).map(ask));
    }
  }

  async tick(times = 1) {
    for (let left = times; left > 0; left--) {
      const here = this.devices.filter(({ socket }) => socket.connected);
      const attendance = { present: here.map(({ welcome }) => welcome!.you), unstaffed: false };
      await this.log.append(
        (room) => dueChange(room, attendance, false, this.folded.kit)?.change ?? STALE,
      );
      await this.settle();
    }
  }

  /** Each makes the move that it has, if any, and then the clock moves on. */
  async step(players: readonly CrowdPlayer[]) {
    for (const player of players) {
      const request = await player.requestFor(player.client.known);
      if (!request) continue;
      accepted(await player.client.request(request));
      await this.settle();
    }
    await this.tick();
  }
}
