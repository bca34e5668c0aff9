// What the tests of rooms share: a server, devices in a room, and bots to play for them.
import assert from 'node:assert/strict';
import { TestContext } from 'node:test';
import { Pack } from '../../../src/engine/packs/pack';
import { puzzleInBonus } from '../../../src/engine/room/bonus';
import { RoomRefusal, RoomRequest } from '../../../src/engine/room/protocol';
import { RoomUpdate } from '../../../src/engine/room/room-view';
import { RoomServerOptions } from '../../../src/server/rooms/room-server';
import { RoomStore } from '../../../src/server/rooms/store';
import { Bot, Wits } from '../../rooms/bot';
import { RoomClient, Show } from '../../rooms/client';
import { startServer, storedRoom } from '../../rooms/server';

export const PACK: Pack = {
  name: 'Ours',
  puzzles: [
    {
      answer: 'Beeline for Quimby',
      rebus: '[bee]+line 4 quim+[bee]',
      category: 'Family',
      accepted: ['Straight to Quimby'],
      hint: 'Our uncle’s habit',
    },
    { answer: 'Catalogue of Zorbs', rebus: '[cat]+a+[log] of zorbs', category: '', accepted: [] },
  ],
  prizes: [{ name: 'Gran’s Trifle', cents: 12_00 }],
};

/** Bots need no time to think, and nor do this server's computers. */
export async function serve(context: TestContext, options: Partial<RoomServerOptions> = {}) {
  const limits = { messagesPerTenSeconds: 100_000, ...options.limits };
  const server = await startServer({ pace: 0.01, ...options, limits });
  context.after(() => server.close());
  return server;
}

export function accepted<T extends object>(answer: T | RoomRefusal): T {
  assert.ok(!('refused' in answer), JSON.stringify(answer));
  return answer;
}

export function refusal(answer: object): RoomRefusal {
  assert.ok('refused' in answer, `It was accepted: ${JSON.stringify(answer)}`);
  return answer as RoomRefusal;
}

export function device(context: TestContext, ...args: ConstructorParameters<typeof RoomClient>) {
  const client = new RoomClient(...args);
  context.after(() => client.close());
  return client;
}

export const isOver = ({ game }: RoomUpdate) => game?.outcome;

type Move = RoomRequest extends infer One
  ? One extends { after: number }
    ? Omit<One, 'after'>
    : never
  : never;

/** Sends a request that follows the last move that the device has heard of. */
export function move(client: RoomClient, request: Move) {
  return client.request({ ...request, after: client.latest!.move });
}

export function call(client: RoomClient, square: number) {
  return move(client, {
    type: 'play',
    seat: client.place as number,
    intent: { type: 'call', square },
  });
}

/** A TV that has opened a room, and the phones that have joined it. */
export class Party {
  readonly phones: RoomClient[] = [];
  private readonly bots = new Map<RoomClient, Bot>();
  wits: Wits = {};

  private constructor(
    private readonly context: TestContext,
    private readonly url: string,
    public tv: RoomClient,
    readonly code: string,
  ) {}

  /** Given the store, its bots look the answer up there, and solve with ten squares closed. */
  static async open(
    context: TestContext,
    { url, store }: { url: string; store?: RoomStore },
    names = ['Ann', 'Bob'],
  ) {
    const tv = device(context, url);
    const party = new Party(context, url, tv, accepted(await tv.open()).code);
    if (store) party.wits = { answer: () => answerIn(store, party.code), solvesAt: 10 };
    for (const name of names) await party.join(name);
    return party;
  }

  /** Those that are connected. */
  get devices() {
    return [this.tv, ...this.phones].filter(({ socket }) => socket.connected);
  }

  async join(name: string, phone = device(this.context, this.url)) {
    const { you } = accepted(await phone.enter(this.code, name));
    this.phones.push(phone);
    const seesIt = (one: RoomClient) =>
      one.until(() => one.people!.members.some(({ id, present }) => id === you && present));
    await Promise.all(this.devices.map(seesIt));
    return phone;
  }

  /** Another connection takes the device's place, as after a reload. */
  async bringBack(gone: RoomClient, url = this.url) {
    const back = device(this.context, url, gone.token);
    accepted(await back.enter(this.code));
    if (gone === this.tv) this.tv = back;
    else this.phones[this.phones.indexOf(gone)] = back;
    return back;
  }

  /** Resolves once all the others have been told. */
  async drop(client: RoomClient) {
    client.close();
    const seesIt = (one: RoomClient) =>
      one.until(() => !one.people!.members.find(({ id }) => id === client.welcome!.you)!.present);
    await Promise.all(this.devices.map(seesIt));
  }

  /** Expects a request to be accepted, and waits until every device has heard of its move. */
  async agree(answer: ReturnType<RoomClient['request']>) {
    const { move } = accepted(await answer);
    await Promise.all(this.devices.map((one) => one.until((update) => update.move >= move)));
    return this.devices[0].latest!;
  }

  start(show: Show = {}) {
    return this.agree(this.tv.start(show));
  }

  next(by = this.tv) {
    return this.agree(move(by, { type: 'next' }));
  }

  /** Each of the phones asks for the same. */
  async askTogether(request: Move) {
    const phones = this.devices.filter(({ place }) => typeof place === 'number');
    for (const phone of phones) await this.agree(move(phone, request));
    return this.devices[0].latest!;
  }

  /** Gives the update at which each device stopped. */
  play(done: (update: RoomUpdate) => unknown = isOver) {
    return Promise.all(this.devices.map((client) => this.botFor(client).playUntil(done)));
  }

  /** Plays game after game until one decides the match. */
  async playMatch() {
    for (;;) {
      const [end] = await this.play();
      if (end.game!.wonMatch) return end;
      await this.next();
    }
  }

  async playBonus() {
    await this.next();
    return (await this.play(({ bonus }) => bonus?.view.outcome))[0];
  }

  /** The seat in control makes one move. */
  async step() {
    const { turn } = this.devices[0].latest!.game!;
    const phone = this.devices.find(({ place }) => place === turn)!;
    return this.agree(phone.request((await this.botFor(phone).requestFor(phone.latest!))!));
  }

  botFor(client: RoomClient) {
    if (!this.bots.has(client)) this.bots.set(client, new Bot(client, this.wits));
    return this.bots.get(client)!;
  }
}

export async function answerIn(store: RoomStore, code: string) {
  const { puzzle, bonus } = (await storedRoom(store, code)).series!;
  return ((bonus && puzzleInBonus(bonus)) ?? puzzle).answer;
}

/** Why the server would not take a new connection; null if it did. */
export function objectionTo({ socket }: RoomClient) {
  return new Promise<string | null>((resolve) => {
    socket.once('connect', () => resolve(null));
    socket.once('connect_error', ({ message }) => resolve(message));
  });
}
