import { IncomingMessage, Server, ServerResponse, createServer } from 'node:http';
import compression from 'compression';
import send from 'send';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

const PARTIAL_CONTENT = 206;

const compress = compression({
  // A range counts the bytes of the file as it is.
  filter: (request, response) =>
    response.statusCode !== PARTIAL_CONTENT && compression.filter(request, response),
}) as Middleware;

/** Serves whatever is in the folder at the time of each request, so a new build needs no restart. */
export function createSiteServer(
  folder: string,
  isHealthy = async (): Promise<boolean> => true,
): Server {
  return createServer((request, response) => {
    const [path] = (request.url ?? '/').split('?');
    const answer = (): void =>
      compress(request, response, () => send(request, path, { root: folder }).pipe(response));
    response.setHeader('Cache-Control', 'no-cache');
    if (path === '/healthz') {
      return void isHealthy().then((healthy) =>
        response.writeHead(healthy ? 200 : 503).end(healthy ? 'ok\n' : 'rooms cannot be saved\n'),
      );
    }
    // A reply queued behind another never hears of a dropped connection, so it opens no file yet.
    if (response.socket) answer();
    else response.once('socket', answer);
  });
}
