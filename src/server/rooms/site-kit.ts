import { randomBytes, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LibraryFiles } from '../../engine/library/library-files';
import { randomFrom } from '../../engine/random';
import { RoomKit, kitFrom } from '../../engine/room/kit';

/** From the same `library/` folder that the site serves. */
export function loadKit(folder: string): RoomKit {
  return kitFrom(
    (path) => JSON.parse(readFileSync(join(folder, path), 'utf8')) as LibraryFiles[typeof path],
    randomFrom((bound) => randomInt(bound)),
    () => randomBytes(9).toString('base64url'),
  );
}
