import { randomBytes, randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OpenRebus, openRebus } from '../../engine/rebus/open-rebus';
import { SecretRebus, hideRebus } from '../../engine/rebus/secret-rebus';
import { LibraryFiles, volumeFile } from '../../engine/library/library-files';
import { randomFrom } from '../../engine/random';
import { readPicture } from '../../engine/rebus/art/artwork';
import { Artwork, layOut } from '../../engine/rebus/art/layout';
import { createPausingJudge, withoutPauses } from '../../engine/rebus/judge/judge';
import { readRebus } from '../../engine/rebus/notation';
import { Puzzle } from '../../engine/rebus/puzzle';
import { Studio } from '../../engine/room/studio';

/** Reads the same `library/` folder that the site serves, all at once. */
export function loadStudio(folder: string): Studio {
  const read = <Path extends keyof LibraryFiles>(path: Path): LibraryFiles[Path] =>
    JSON.parse(readFileSync(join(folder, path), 'utf8')) as LibraryFiles[Path];
  const [catalogue, lettering] = [read('catalogue.json'), read('lettering.json')];
  const volumes = [...new Set(catalogue.map(({ id }) => volumeFile(id)))];
  const puzzles = new Map(volumes.flatMap((volume) => read(volume)).map((one) => [one.id, one]));
  const pictures = new Map(
    Object.entries(read('pictures.json')).map(([word, svg]) => [word, readPicture(svg)]),
  );
  const artwork = ({ rebus }: Puzzle): Artwork => ({
    layout: layOut(readRebus(rebus), lettering),
    pictures,
  });
  // Each game has its own copy of its puzzle, so a drawing lasts as long as the game is held.
  const [hidden, open] = [new WeakMap<Puzzle, SecretRebus>(), new WeakMap<Puzzle, OpenRebus>()];
  const pausingJudge = createPausingJudge(read('words.json'));
  return {
    catalogue,
    vocabulary: new Set(pictures.keys()),
    judge: withoutPauses(pausingJudge),
    pausingJudge,
    random: randomFrom((bound) => randomInt(bound)),
    freshId: () => randomBytes(9).toString('base64url'),
    puzzle(id) {
      const found = puzzles.get(id);
      if (!found) throw new Error(`There is no puzzle “${id}”.`);
      const { answer, rebus, category, difficulty, accepted } = found;
      return { id, answer, rebus, category, difficulty, accepted };
    },
    rebus: (puzzle, shape) =>
      drawnOnce(hidden, puzzle, () => hideRebus(puzzle, artwork(puzzle), shape)),
    openRebus: (puzzle) => drawnOnce(open, puzzle, () => openRebus(puzzle, artwork(puzzle))),
  };
}

function drawnOnce<T>(drawn: WeakMap<Puzzle, T>, puzzle: Puzzle, draw: () => T): T {
  const drawing = drawn.get(puzzle) ?? draw();
  drawn.set(puzzle, drawing);
  return drawing;
}
