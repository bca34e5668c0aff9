import { escapeAttribute } from 'entities';

const OWN_CONNECTIONS = "connect-src 'self'";

/** The page as it is built. With a room server, it names that server and may connect to it. */
export function indexPage(source: string, roomServer = ''): string {
  if (!roomServer.trim()) return source;
  const url = readRoomServer(roomServer);
  if (!source.includes(OWN_CONNECTIONS)) {
    throw new Error(`src/index.html has no “${OWN_CONNECTIONS}” to add ROOM_SERVER to.`);
  }
  const meta = `<meta name="room-server" content="${escapeAttribute(url.href)}" />`;
  return source
    .replace(
      OWN_CONNECTIONS,
      `${OWN_CONNECTIONS} ${url.origin} ${url.origin.replace(/^http/, 'ws')}`,
    )
    .replace('</head>', () => `  ${meta}\n  </head>`);
}

function readRoomServer(text: string): URL {
  if (!/^\s*https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(`ROOM_SERVER must be a URL such as https://rooms.example.com, not “${text}”.`);
  }
  const url = new URL(text);
  if (url.username || url.password) {
    throw new Error('ROOM_SERVER must hold no user name or password: every visitor can read it.');
  }
  if (/[?#]/.test(url.href)) {
    throw new Error(`ROOM_SERVER must end before the “?” or “#” in “${text}”.`);
  }
  if (!/^[a-z\d.-]+$/.test(url.hostname)) {
    throw new Error(
      `ROOM_SERVER needs a host name or an IPv4 address: a Content-Security-Policy cannot name “${url.hostname}”.`,
    );
  }
  // The page looks for `socket.io/` inside it.
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  return url;
}
