// The real room server, as a process. Its arguments are its data folder, and its settings as JSON.
import { startServer } from '../../rooms/server';
import { Settings } from './measured-server';
import { openStore } from './open-store';
import { reportToBenchmark } from './probe';

const [folder, settings] = process.argv.slice(2);
const { redis, ...options } = JSON.parse(settings) as Settings;
const { url } = await startServer({ ...options, store: await openStore(folder, redis) });
reportToBenchmark(url);
