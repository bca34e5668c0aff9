// Which of the library's puzzles a show gets.
import { puzzleIdOn } from '../daily';
import { Random } from '../random';
import { Puzzle } from '../rebus/puzzle';
import { CatalogueEntry, volumeFile } from './library-files';
import { PuzzleChoice, chosenFrom, pickUnseen, puzzlesToDeal } from './choice';
import { Reading, puzzleWithId, read } from './reading';
import { seededIds } from './seeded-order';

export interface Picking {
  readonly choice: PuzzleChoice;
  /** Ids, the longest ago first. */
  readonly seen: readonly string[];
  /** Its daily puzzle is never dealt by chance, which would spoil the day's one attempt. */
  readonly today?: string;
  /** It fixes the puzzles, whatever has been chosen or seen. */
  readonly seed?: string;
  /** The id of the first game's puzzle, which no later game has. */
  readonly first?: string;
  readonly random: Random;
}

export function* pickForGame(picking: Picking, gamesBefore: number): Reading<Puzzle> {
  const { first, seed } = picking;
  if (first !== undefined && gamesBefore === 0) return yield* puzzleWithId(first);
  return yield* puzzleWithId(
    seed ? yield* seededId(seed, gamesBefore, first) : yield* unseenId(picking),
  );
}

/** Unseen ones first, from the player's choice. Only a puzzle's own file tells whether it `suits`. */
export function* pickSeveral(
  count: number,
  picking: Picking,
  among: (entry: CatalogueEntry) => boolean = () => true,
  suits: (puzzle: Puzzle) => boolean = () => true,
): Reading<Puzzle[]> {
  const { choice, seen, random } = picking;
  const [catalogue, editions] = yield* read('catalogue.json', 'daily.json');
  const daily = picking.today && puzzleIdOn(editions, picking.today);
  let left = catalogue.filter((entry) => entry.id !== daily && among(entry));
  const puzzles: Puzzle[] = [];
  while (puzzles.length < count) {
    const picked = pickUnseen(puzzlesToDeal(left, choice), seen, random);
    left = left.filter((entry) => entry !== picked);
    const puzzle = yield* puzzleWithId(picked.id);
    if (suits(puzzle)) puzzles.push(puzzle);
  }
  return puzzles;
}

function* seededId(seed: string, game: number, except?: string): Reading<string> {
  const [contents] = yield* read('contents.json');
  for (const id of seededIds(contents, seed, game, except)) {
    const [volume] = yield* read(volumeFile(id));
    if (volume.some((one) => one.id === id && !one.retired)) return id;
  }
  throw new Error('The library has no puzzle to deal.');
}

/** One volume mostly has a puzzle that will do, so the first board seldom waits for the catalogue. */
function* unseenId(picking: Picking): Reading<string> {
  const { choice, seen, today, first, random } = picking;
  const [{ lastId }, editions] = yield* read('contents.json', 'daily.json');
  const [volume] = yield* read(volumeFile(`${1 + random.below(lastId)}`));
  const taken = [...seen, first, today && puzzleIdOn(editions, today)];
  const fresh = chosenFrom(volume, choice).filter(({ id }) => !taken.includes(id));
  if (fresh.length > 0) return random.pick(fresh).id;
  const [{ id }] = yield* pickSeveral(1, picking, (entry) => entry.id !== first);
  return id;
}
