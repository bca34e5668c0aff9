import { createHash, randomBytes } from 'node:crypto';
import { Socket, io } from 'socket.io-client';
import { Pack } from '../../src/engine/packs/pack';
import { NOTHING_KNOWN, everyoneKnown, withNews } from '../../src/engine/room/crowd/news';
import { PeopleView } from '../../src/engine/room/people';
import {
  Accepted,
  Arrival,
  PROTOCOL,
  RoomRequest,
  SetUp,
  Welcome,
} from '../../src/engine/room/protocol';
import { RoomRefusal } from '../../src/engine/room/refusals';
import { ToDevice, ToServer } from '../../src/engine/room/socket-events';
import { LobbyView, RoomUpdate } from '../../src/engine/room/room-view';
import { Place } from '../../src/engine/room/seating';
import { partOf } from '../../src/engine/room/set-up';

/** A set-up with its pack in it. */
export type Show = Partial<Omit<SetUp, 'pack'>> & { readonly pack?: Pack };

const NEWS = ['update', 'news', 'trouble', 'dismissed', 'disconnect'] as const;

/** A device in a room, for tests and benchmarks. It does not reconnect: a new one takes its token. */
export class RoomClient {
  readonly socket: Socket<ToDevice, ToServer>;
  welcome?: Welcome;
  latest?: RoomUpdate;
  /** All that the news has told. */
  known = NOTHING_KNOWN;
  /** Those whom everyone is told of. */
  listed?: PeopleView;
  lobby?: LobbyView;
  trouble = '';
  dismissal = '';

  constructor(
    url: string,
    readonly token = randomBytes(16).toString('hex'),
    options: Parameters<typeof io>[1] = {},
  ) {
    const auth = { protocol: PROTOCOL };
    const { origin, pathname: path } = new URL('socket.io/', url);
    const own = { transports: ['websocket'], reconnection: false, forceNew: true };
    this.socket = io(origin, { ...own, path, auth, ...options });
    this.socket.on('echo', (reply) => reply());
    this.socket.on('update', (update) => {
      this.latest = update;
      this.listed = update.people ?? this.listed;
      this.lobby = update.lobby ?? this.lobby;
    });
    this.socket.on('news', (news) => (this.known = withNews(this.known, news)));
    this.socket.on('trouble', (why) => (this.trouble = why?.refused ?? ''));
    this.socket.on('dismissed', (why) => (this.dismissal = why.refused));
  }

  get people(): PeopleView | undefined {
    return this.listed && everyoneKnown(this.listed, this.known);
  }

  get place(): Place | undefined {
    return this.known.me?.place;
  }

  open(): Promise<Welcome | RoomRefusal> {
    return this.arrive({ type: 'open', token: this.token });
  }

  enter(code: string, name?: string, ticket?: string): Promise<Welcome | RoomRefusal> {
    return this.arrive({ type: 'enter', code, token: this.token, name, ticket });
  }

  request(request: RoomRequest): Promise<Accepted | RoomRefusal> {
    return this.socket.emitWithAck('request', request);
  }

  /** Sends what the room lacks of the pack, and chooses the show: Take turns, unless it says. Gives the first refusal. */
  async choose({ pack, ...changes }: Show): Promise<Accepted | RoomRefusal> {
    const marked = pack && { ...pack, id: markOf(pack.name), edition: markOf(pack) };
    for (let from = 0; marked && from < marked.puzzles.length;) {
      const part = partOf(marked, from);
      const answer = await this.request({ type: 'pack-part', part });
      if ('refused' in answer && answer.cause !== 'stale') return answer;
      from += part.puzzles.length;
    }
    return this.request({
      type: 'set-up',
      changes: { way: 'turns', ...changes, pack: marked?.id ?? null },
    });
  }

  async start(show: Show = {}): Promise<Accepted | RoomRefusal> {
    const chosen = await this.choose(show);
    return 'refused' in chosen ? chosen : this.request({ type: 'start' });
  }

  /** Resolves once `holds` does, now or after a message. Rejects if the line drops first. */
  until(holds: (update: RoomUpdate) => unknown): Promise<RoomUpdate> {
    const { socket } = this;
    return new Promise((resolve, reject) => {
      const look = (): void => {
        const update = this.latest && holds(this.latest) ? this.latest : null;
        if (!update && socket.connected) return;
        for (const event of NEWS) socket.off(event, look);
        if (update) resolve(update);
        else reject(new Error('The line to the room server has dropped.'));
      };
      for (const event of NEWS) socket.on(event, look);
      look();
    });
  }

  close(): void {
    this.socket.disconnect();
  }

  private async arrive(arrival: Arrival): Promise<Welcome | RoomRefusal> {
    const answer = await this.socket.emitWithAck('arrive', arrival);
    if ('code' in answer) this.welcome = answer;
    return answer;
  }
}

function markOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
}
