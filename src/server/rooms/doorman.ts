// Who may connect, and how much one address or one connection may ask.
import { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { RoomRefusal } from '../../engine/room/protocol';

export interface Limits {
  /** For each connection. */
  readonly messagesPerTenSeconds: number;
  // The rest are for each address, and leave room for a school behind one.
  readonly connections: number;
  readonly roomsPerHour: number;
  readonly wrongCodesPerTenMinutes: number;
}

export const LIMITS: Limits = {
  messagesPerTenSeconds: 300,
  connections: 5000,
  roomsPerHour: 1200,
  wrongCodesPerTenMinutes: 300,
};

export interface DoorOptions {
  /** Other sites whose pages may open rooms here. */
  readonly allowedOrigins?: readonly string[];
  /** Takes each visitor's address from the last entry of X-Forwarded-For. */
  readonly trustProxy?: boolean;
  readonly limits?: Partial<Limits>;
}

export class Doorman {
  private readonly limits: Limits;
  private readonly messages: RateLimiterMemory;
  private readonly rooms: RateLimiterMemory;
  private readonly wrongCodes: RateLimiterMemory;
  private readonly connections = new Map<string, number>();

  constructor(private readonly options: DoorOptions) {
    const limits = (this.limits = { ...LIMITS, ...options.limits });
    this.messages = new RateLimiterMemory({ points: limits.messagesPerTenSeconds, duration: 10 });
    this.rooms = new RateLimiterMemory({ points: limits.roomsPerHour, duration: 3600 });
    this.wrongCodes = new RateLimiterMemory({
      points: limits.wrongCodesPerTenMinutes,
      duration: 600,
    });
  }

  /** Only a browser names an origin, and only a browser can be turned against its user. */
  allowsOrigin({ headers: { origin, host } }: IncomingMessage): boolean {
    if (origin === undefined || this.options.allowedOrigins?.includes(origin)) return true;
    return URL.canParse(origin) && new URL(origin).host === host;
  }

  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = this.options.trustProxy ? String(headers['x-forwarded-for'] ?? '') : '';
    return networkOf(forwarded.split(',').at(-1)?.trim() || (socket.remoteAddress ?? ''));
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
    return count(this.messages, connection, 'That was too much at once. Wait a few seconds.');
  }

  countRoom(address: string): Promise<RoomRefusal | null> {
    const refused = 'Too many rooms have been opened from this network. Try again in an hour.';
    return count(this.rooms, address, refused);
  }

  async countWrongCode(address: string): Promise<void> {
    await this.wrongCodes.penalty(address);
  }

  /** Past the limit a right code is refused too, or guessing could go on. */
  async guessingRefusal(address: string): Promise<RoomRefusal | null> {
    const used = (await this.wrongCodes.get(address))?.consumedPoints ?? 0;
    if (used < this.limits.wrongCodesPerTenMinutes) return null;
    return {
      refused: 'Too many wrong codes have come from this network. Try again in ten minutes.',
    };
  }
}

/** One household has all the IPv6 addresses that begin with the same four groups. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head, tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16))
    .join(':');
}

function count(
  limiter: RateLimiterMemory,
  key: string,
  refused: string,
): Promise<RoomRefusal | null> {
  return limiter.consume(key).then(
    () => null,
    () => ({ refused }),
  );
}
