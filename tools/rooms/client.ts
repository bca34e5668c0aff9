import { randomBytes } from 'node:crypto';
import { Socket, io } from 'socket.io-client';
import {
  Accepted,
  Arrival,
  PROTOCOL,
  RoomRefusal,
  RoomRequest,
  SetUp,
  ToDevice,
  ToServer,
  Welcome,
} from '../../src/engine/room/protocol';
import { PeopleView, RoomUpdate } from '../../src/engine/room/room-view';

export const PLAIN_SET_UP: SetUp = {
  rules: '1958',
  match: false,
  clock: 'standard',
  choice: { skippedCategories: [], skippedDifficulties: [], childrenOnly: false },
  seen: [],
};

/** A device in a room, for tests and benchmarks. It does not reconnect: a new one takes its token. */
export class RoomClient {
  readonly socket: Socket<ToDevice, ToServer>;
  welcome?: Welcome;
  latest?: RoomUpdate;
  people?: PeopleView;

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
      this.people = update.people ?? this.people;
    });
  }

  open(): Promise<Welcome | RoomRefusal> {
    return this.arrive({ type: 'open', token: this.token });
  }

  enter(code: string, name?: string): Promise<Welcome | RoomRefusal> {
    return this.arrive({ type: 'enter', code, token: this.token, name });
  }

  request(request: RoomRequest): Promise<Accepted | RoomRefusal> {
    return this.socket.emitWithAck('request', request);
  }

  /** Resolves once `holds` does, now or after an update. */
  until(holds: (update: RoomUpdate) => unknown): Promise<RoomUpdate> {
    return new Promise((resolve) => {
      const look = (): void => {
        if (!this.latest || !holds(this.latest)) return;
        this.socket.off('update', look);
        resolve(this.latest);
      };
      this.socket.on('update', look);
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
