// The real room server, as a process. Its argument is its data folder.
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { startServer } from '../../rooms/server';
import { reportToBenchmark } from './probe';

// Every device comes from one address. The limits are still counted.
const limits = { connections: 1e9, roomsPerHour: 1e9 };
const { url } = await startServer({ store: new DiskStore(process.argv[2]), limits });
reportToBenchmark(url);
