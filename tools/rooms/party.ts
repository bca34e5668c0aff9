// Devices in one room, over real sockets, and bots to play for them.
import { MemberView, PeopleView } from '../../src/engine/room/people';
import { RequestOf, RoomRequest } from '../../src/engine/room/protocol';
import { RoomRefusal } from '../../src/engine/room/refusals';
import { RoomUpdate } from '../../src/engine/room/room-view';
import { answerIn } from '../../src/engine/show/show';
import { RoomStore } from '../../src/server/rooms/store';
import { Bot, Wits } from './bot';
import { RoomClient, Show } from './client';
import { storedRoom } from './server';

type Answer = ReturnType<RoomClient['request']>;

export interface Venue {
  readonly url: string;
  /** Given this, the bots look the answer up in it, and solve with ten squares closed. */
  readonly store?: RoomStore;
}

export function accepted<T extends object>(answer: T | RoomRefusal): T {
  if ('refused' in answer) throw new Error(`The server refused: ${JSON.stringify(answer)}`);
  return answer;
}

export const isOver = ({ moment }: RoomUpdate): boolean => moment?.stage === 'over';

type Move = RoomRequest extends infer One
  ? One extends { after: number }
    ? Omit<One, 'after'>
    : never
  : never;

export interface Turn {
  /** Its place in the party's devices. */
  readonly device: number;
  readonly request: RoomRequest;
}

/** Sends a request that follows the last move that the device has heard of. */
export function move(client: RoomClient, request: Move): Answer {
  return client.request({ ...request, after: latestOf(client).move });
}

/** From the device's own seat. */
export function play(client: RoomClient, intent: RequestOf<'play'>['intent']): Answer {
  return move(client, { type: 'play', seat: client.place as number, intent });
}

export function call(client: RoomClient, square: number): Answer {
  return play(client, { type: 'call', square });
}

/** A TV that has opened a room, and the phones that have joined it. */
export class Party {
  readonly phones: RoomClient[] = [];
  private readonly bots = new Map<RoomClient, Bot>();
  /** With those that were refused or replaced. */
  private readonly everyDevice: RoomClient[];
  wits: Wits = {};

  private constructor(
    readonly url: string,
    public tv: RoomClient,
    readonly code: string,
  ) {
    this.everyDevice = [tv];
  }

  static async open({ url, store }: Venue, tv = new RoomClient(url)): Promise<Party> {
    const party = new Party(url, tv, accepted(await tv.open()).code);
    if (store) party.wits = { answer: () => storedAnswer(store, party.code), solvesAt: 10 };
    return party;
  }

  /** Of a room that is open already. The opener's token is the first. */
  static async regather(url: string, code: string, tokens: readonly string[]): Promise<Party> {
    const [tv, ...phones] = tokens.map((token) => new RoomClient(url, token));
    const party = new Party(url, tv, code);
    party.phones.push(...phones);
    party.everyDevice.push(...phones);
    for (const client of party.everyDevice) accepted(await client.enter(code));
    return party;
  }

  /** Those that are connected. */
  get devices(): RoomClient[] {
    return [this.tv, ...this.phones].filter(({ socket }) => socket.connected);
  }

  async join(name: string, phone = new RoomClient(this.url)): Promise<RoomClient> {
    this.everyDevice.push(phone);
    accepted(await phone.enter(this.code, name));
    this.phones.push(phone);
    await this.toldOf(phone, true);
    return phone;
  }

  /** Another connection takes the device's place, as after a reload. */
  async bringBack(gone: RoomClient, url = this.url): Promise<RoomClient> {
    const back = new RoomClient(url, gone.token);
    this.everyDevice.push(back);
    accepted(await back.enter(this.code));
    if (gone === this.tv) this.tv = back;
    else this.phones[this.phones.indexOf(gone)] = back;
    return back;
  }

  /** Resolves once all the others have been told. */
  async drop(client: RoomClient): Promise<void> {
    client.close();
    await this.toldOf(client, false);
  }

  /** Expects a request to be accepted, and waits until every device has heard of its move. */
  async agree(answer: Answer): Promise<RoomUpdate> {
    const { move } = accepted(await answer);
    await Promise.all(this.devices.map((one) => one.until((update) => update.move >= move)));
    return latestOf(this.devices[0]);
  }

  start(show: Show = {}): Promise<RoomUpdate> {
    return this.agree(this.tv.start(show));
  }

  next(by = this.tv): Promise<RoomUpdate> {
    return this.agree(move(by, { type: 'next' }));
  }

  /** Each of the phones asks for the same. */
  async askTogether(request: Move): Promise<RoomUpdate> {
    const phones = this.devices.filter(({ place }) => typeof place === 'number');
    for (const phone of phones) await this.agree(move(phone, request));
    return latestOf(this.devices[0]);
  }

  /** Gives the update at which each device stopped. */
  play(done: (update: RoomUpdate) => unknown = isOver): Promise<RoomUpdate[]> {
    return Promise.all(this.devices.map((client) => this.botFor(client).playUntil(done)));
  }

  /** Plays game after game until one decides the match. */
  async playMatch(): Promise<RoomUpdate> {
    for (;;) {
      const [end] = await this.play();
      if (end.game?.wonMatch) return end;
      await this.next();
    }
  }

  async playBonus(): Promise<RoomUpdate> {
    await this.next();
    return (await this.play())[0];
  }

  /** What the seat in control would do now. */
  async chooseTurn(): Promise<Turn> {
    const { game } = latestOf(this.devices[0]);
    const device = this.devices.findIndex(({ place }) => place === game?.turn);
    const client = this.devices[device];
    const request = await this.botFor(client).requestFor(latestOf(client));
    if (!request) throw new Error(`The bot has no move in this ${game?.kind} round.`);
    return { device, request };
  }

  /** The seat in control makes one move. */
  async step(): Promise<RoomUpdate> {
    const { device, request } = await this.chooseTurn();
    return this.agree(this.devices[device].request(request));
  }

  /** A bot remembers the squares that are shown from the time that it is first asked for. */
  botFor(client: RoomClient): Bot {
    const bot = this.bots.get(client) ?? new Bot(client, this.wits);
    this.bots.set(client, bot);
    return bot;
  }

  leave(): void {
    for (const client of this.everyDevice) client.close();
  }

  /** Resolves once all who are told of its coming or going have been. A crowd's guests are not. */
  private async toldOf({ known, listed, welcome }: RoomClient, present: boolean): Promise<void> {
    const find = (people?: PeopleView): MemberView | undefined =>
      people?.members.find(({ id }) => id === welcome?.you);
    const isForAll = find(listed) || (listed?.way === 'turns' && known.members.size > 0);
    const told = this.devices.filter((one) => isForAll || one === this.tv);
    // The news comes first, and then the update.
    const knows = (one: RoomClient): boolean =>
      find(one.people)?.present === present &&
      (!find(listed) || find(one.listed)?.present === present);
    await Promise.all(told.map((one) => one.until(() => knows(one))));
  }
}

export function latestOf({ latest }: RoomClient): RoomUpdate {
  if (!latest) throw new Error('The device has had no update.');
  return latest;
}

export async function storedAnswer(store: RoomStore, code: string): Promise<string> {
  const { series } = await storedRoom(store, code);
  const puzzle = series && (answerIn(series.show) ?? series.show.puzzle);
  if (!puzzle) throw new Error('The room has no puzzle in play.');
  return puzzle.answer;
}
