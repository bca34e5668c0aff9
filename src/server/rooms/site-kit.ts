import { randomBytes, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LibraryFiles, volumeFile } from '../../engine/library/library-files';
import { LibraryPath } from '../../engine/library/reading';
import { randomFrom } from '../../engine/random';
import { readPicture } from '../../engine/rebus/art/artwork';
import { Artwork, layOut } from '../../engine/rebus/art/layout';
import { createPausingJudge, withoutPauses } from '../../engine/rebus/judge/judge';
import { readRebus } from '../../engine/rebus/notation';
import { Puzzle } from '../../engine/rebus/puzzle';
import { RoomKit } from '../../engine/room/kit';

/** Milliseconds. A room has one pace, whatever each device's is. */
const READING_TIME = 1400;

/** Reads the same `library/` folder that the site serves, all at once. */
export function loadKit(folder: string): RoomKit {
  const read = <Path extends LibraryPath>(path: Path): LibraryFiles[Path] =>
    JSON.parse(readFileSync(join(folder, path), 'utf8')) as LibraryFiles[Path];
  const [catalogue, lettering] = [read('catalogue.json'), read('lettering.json')];
  const volumes = new Map(
    [...new Set(catalogue.map(({ id }) => volumeFile(id)))].map((path) => [path, read(path)]),
  );
  const files = new Map<LibraryPath, unknown>([
    ['catalogue.json', catalogue],
    ['contents.json', read('contents.json')],
    ['daily.json', read('daily.json')],
    ...volumes,
  ]);
  const pictures = new Map(
    Object.entries(read('pictures.json')).map(([word, svg]) => [word, readPicture(svg)]),
  );
  // Each game has its own copy of its puzzle, so a drawing lasts as long as the game is held.
  const drawn = new WeakMap<Puzzle, Artwork>();
  const pausingJudge = createPausingJudge(read('words.json'));
  const judge = withoutPauses(pausingJudge);
  return {
    readingTime: READING_TIME,
    vocabulary: new Set(pictures.keys()),
    judge: () => judge,
    pausingJudge,
    random: randomFrom((bound) => randomInt(bound)),
    freshId: () => randomBytes(9).toString('base64url'),
    file: (path) => files.get(path),
    puzzle: (id) => volumes.get(volumeFile(id))?.find((one) => one.id === id),
    artwork(puzzle) {
      const artwork = drawn.get(puzzle) ?? {
        layout: layOut(readRebus(puzzle.rebus), lettering),
        pictures,
      };
      drawn.set(puzzle, artwork);
      return artwork;
    },
  };
}
