// The proxy setting of `ng serve`. The room server starts in that process, and so stops with it.
import { bundleForNode } from '../bundle.mjs';

bundleForNode('tools/start/rooms.ts', 'dist/start');
const { proxyToRooms } = await import(new URL('../../dist/start/rooms.mjs', import.meta.url).href);

export default await proxyToRooms();
