// Who may connect, and how much one address or one connection may ask.
import { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { RoomRefusal } from '../../engine/room/refusals';
import { GuessingGuard, GuessingLimits } from './guessing';
import { networkOf } from './network-address';

export interface ConnectionLimits extends GuessingLimits {
  /** For each connection. */
  readonly messagesPerTenSeconds: number;
  // The rest are for each address, and leave room for a school behind one.
  readonly connections: number;
  readonly roomsPerHour: number;
}

export const CONNECTION_LIMITS: ConnectionLimits = {
  messagesPerTenSeconds: 300,
  connections: 5000,
  roomsPerHour: 1200,
  wrongCodesPerConnection: 10,
  wrongCodesPerHour: 300,
  shortWait: 10,
};

export interface GuardOptions {
  /** Other sites whose pages may open rooms here. */
  readonly allowedOrigins?: readonly string[];
  /** Takes each visitor's address from the last entry of X-Forwarded-For. */
  readonly trustProxy?: boolean;
  readonly limits?: Partial<ConnectionLimits>;
}

export class ConnectionGuard {
  readonly guessing: GuessingGuard;
  private readonly limits: ConnectionLimits;
  private readonly messages: RateLimiterMemory;
  private readonly rooms: RateLimiterMemory;
  private readonly connections = new Map<string, number>();

  constructor(private readonly options: GuardOptions) {
    const limits = (this.limits = { ...CONNECTION_LIMITS, ...options.limits });
    this.messages = new RateLimiterMemory({ points: limits.messagesPerTenSeconds, duration: 10 });
    this.rooms = new RateLimiterMemory({ points: limits.roomsPerHour, duration: 3600 });
    this.guessing = new GuessingGuard(limits);
  }

  /** Only a browser names an origin, and only a browser can be turned against its user. */
  allowsOrigin({ url = '', headers: { origin, host } }: IncomingMessage): boolean {
    // This asks for answers as scripts, which any site can load without naming itself.
    if (new URLSearchParams(url.split('?').slice(1).join('?')).has('j')) return false;
    if (origin === undefined || this.options.allowedOrigins?.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.options.trustProxy ? String(headers['x-forwarded-for'] ?? '') : '';
    const last = forwarded.split(',').at(-1)?.trim() ?? '';
    return networkOf(last) ?? networkOf(socket.remoteAddress ?? '') ?? '';
  }

  /** For a connection that has been counted. */
  isCrowded(address: string): boolean {
    return (this.connections.get(address) ?? 0) > this.limits.connections;
  }

  /** Gives what to call once it has closed. */
  countConnection(request: IncomingMessage): () => void {
    const address = this.addressOf(request);
    const add = (change: number): void => {
      const count = (this.connections.get(address) ?? 0) + change;
      if (count) this.connections.set(address, count);
      else this.connections.delete(address);
    };
    add(1);
    return () => add(-1);
  }

  countMessage(connection: string): Promise<RoomRefusal | null> {
    return count(this.messages, connection, { refused: 'many-messages' });
  }

  countRoom(address: string): Promise<RoomRefusal | null> {
    return count(this.rooms, address, { refused: 'many-rooms' });
  }
}

function count(
  limiter: RateLimiterMemory,
  key: string,
  refusal: RoomRefusal,
): Promise<RoomRefusal | null> {
  return limiter.consume(key).then(
    () => null,
    () => refusal,
  );
}
