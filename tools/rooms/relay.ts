import { once } from 'node:events';
import { AddressInfo, Socket, connect, createServer } from 'node:net';

/** A loopback port that leads to another, as a name leads to whichever machine is in charge. */
export class Relay {
  private readonly sockets = new Set<Socket>();
  private readonly server = createServer((socket) => this.pass(socket));

  /** With null, it takes new connections and says nothing. */
  private constructor(public target: string | null) {}

  static async to(target: string | null): Promise<Relay> {
    const relay = new Relay(target);
    await once(relay.server.listen(0, '127.0.0.1'), 'listening');
    return relay;
  }

  get port(): number {
    return (this.server.address() as AddressInfo).port;
  }

  /** The present connections stay open, and carry nothing more. */
  silence(): void {
    for (const socket of this.sockets) socket.unpipe();
  }

  close(): void {
    this.server.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private pass(near: Socket): void {
    const far = this.target ? connect(Number(new URL(this.target).port), '127.0.0.1') : null;
    for (const socket of far ? [near, far] : [near]) {
      this.sockets.add(socket.on('error', () => undefined));
    }
    far?.pipe(near).pipe(far);
  }
}
