import { setTimeout as sleep } from 'node:timers/promises';
import { ErrorReply, RedisClientType, createClient } from 'redis';
import { UnknownOutcome } from './store';

/** Milliseconds. */
const PATIENCE = 3000;
const RECONNECT_AFTER = 500;
const PULSE = 2000;

interface Connections {
  readonly client: RedisClientType;
  readonly listener: RedisClientType;
}

/**
 * The connections to Redis, and its clock. They are made anew when they break, fall silent or turn
 * out to lead to a replica, since after a failover the same name leads to another machine.
 */
export class RedisLink {
  private connections: Connections | null = null;
  /** Redis's time, less `performance.now()`. */
  private clockOffset = Date.now() - performance.now();
  private trouble = 'Redis is not connected.';
  private closed = false;

  constructor(
    private readonly url: string,
    private readonly channel: string,
    private readonly heard: (message: string) => void,
  ) {}

  /** Rejects if Redis does not answer now. From then on it reconnects by itself. */
  async open(): Promise<void> {
    await this.connect();
    void this.keepAlive();
  }

  now(): number {
    return Math.round(performance.now() + this.clockOffset);
  }

  /** Players get a quick refusal, not a queue, while Redis is down or hangs. */
  async ask<T>(command: (client: RedisClientType) => Promise<T>): Promise<T> {
    const { connections } = this;
    if (!connections?.client.isReady) throw new Error(this.trouble);
    try {
      return await inTime(command(connections.client));
    } catch (error) {
      const isAnswer = error instanceof ErrorReply;
      if (!isAnswer || error.message.includes('READONLY')) this.drop(connections, error as Error);
      // A command that was cut off does not know why.
      throw isAnswer ? error : new Error(this.trouble, { cause: error });
    }
  }

  /** Only an answer from Redis shows that a write which was sent has not been made. */
  async write<T>(command: (client: RedisClientType) => Promise<T>): Promise<T> {
    const isSent = !!this.connections?.client.isReady;
    return this.ask(command).catch((cause: Error) => {
      if (!isSent || cause instanceof ErrorReply) throw cause;
      throw new UnknownOutcome(cause.message, { cause });
    });
  }

  close(): void {
    this.closed = true;
    if (this.connections) this.drop(this.connections, new Error('The server is closing.'));
  }

  private async connect(): Promise<void> {
    const options = { url: this.url, socket: { reconnectStrategy: false } } as const;
    const connections: Connections = {
      client: createClient(options),
      listener: createClient(options),
    };
    const both = [connections.client, connections.listener];
    for (const one of both) one.on('error', (error: Error) => this.drop(connections, error));
    try {
      await inTime(Promise.all(both.map((one) => one.connect())));
      await inTime(connections.listener.subscribe(this.channel, this.heard));
      await this.readClock(connections.client);
    } catch (error) {
      this.drop(connections, error as Error);
      throw error;
    }
    this.connections = connections;
    if (this.closed) this.close();
  }

  private drop(connections: Connections, { message }: Error): void {
    if (this.connections === connections) [this.connections, this.trouble] = [null, message];
    for (const one of [connections.client, connections.listener]) if (one.isOpen) one.destroy();
  }

  private async keepAlive(): Promise<void> {
    let pulseAt = performance.now() + PULSE;
    while (!this.closed) {
      const { connections } = this;
      if (!connections) await this.connect().catch(() => undefined);
      else if (performance.now() >= pulseAt) {
        pulseAt = performance.now() + PULSE;
        await Promise.all([
          this.readClock(connections.client),
          inTime(connections.listener.ping()),
        ]).catch((error: Error) => this.drop(connections, error));
      }
      await sleep(RECONNECT_AFTER, undefined, { ref: false });
    }
  }

  /** Redis read its clock between these two moments. An offset that agrees with that stands. */
  private async readClock(client: RedisClientType): Promise<void> {
    const asked = performance.now();
    const [seconds, microseconds] = await inTime(client.time());
    const time = Number(seconds) * 1000 + Number(microseconds) / 1000;
    this.clockOffset = Math.min(Math.max(this.clockOffset, time - performance.now()), time - asked);
  }
}

function inTime<T>(work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Redis did not answer.')), PATIENCE);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
