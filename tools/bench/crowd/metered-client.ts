import { RoomClient } from '../../rooms/client';

/** A device that counts all that it is sent, apart from WebSocket's own framing. */
export class MeteredClient extends RoomClient {
  bytes = 0;

  constructor(url: string, token?: string) {
    super(url, token);
    // Each packet has one character for its type.
    this.socket.io.engine.on(
      'packet',
      ({ data = '' }) => (this.bytes += 1 + Buffer.byteLength(data)),
    );
  }
}
