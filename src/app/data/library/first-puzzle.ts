import { freshSeed } from '../../shared/seeds';
import { PuzzleFile } from '../../../engine/library/catalogue';
import {
  ROSTER_FILE,
  fetchAhead,
  pictureFile,
  puzzleFile,
} from '../../../engine/library/library-files';
import { readRoster } from '../../../engine/library/roster';
import { seededPick } from '../../../engine/library/seeded-pick';

/**
 * Fetches the puzzle that a first game is likely to have, with its pictures, while Angular is still
 * on its way. It is only a guess: the game chooses for itself, and fetches whatever it lacks.
 */
export async function fetchFirstPuzzle(link: string): Promise<void> {
  const [page, search] = link.split('?');
  const query = new URLSearchParams(search);
  const ids = readRoster(await fetchAhead(ROSTER_FILE));
  if (!/^(#\/(play)?)?$/.test(page) || query.has('pack') || query.has('shared')) return;
  const id =
    ids.find((known) => known === query.get('puzzle')) ??
    seededPick(ids, query.get('seed') ?? freshSeed(), 0);
  const { pictures } = JSON.parse(await fetchAhead(puzzleFile(id))) as PuzzleFile;
  await Promise.all(pictures.map(pictureFile).map(fetchAhead));
}
