import { Lettering } from '../rebus/art/artwork';
import { DIFFICULTIES, Difficulty, Puzzle } from '../rebus/puzzle';

/** What the game needs to follow a player's choice of puzzles without fetching them. */
export interface CatalogueEntry {
  readonly id: string;
  readonly category: string;
  readonly difficulty: Difficulty;
  readonly forChildren: boolean;
}

/** One character a puzzle, at the position of its id, keeps the file small however large the library. */
export interface PackedCatalogue {
  readonly categories: readonly string[];
  readonly entries: string;
}

/** What puzzles/ID.json holds. With its own few glyphs, a first game need not fetch the alphabet. */
export interface PuzzleFile {
  readonly puzzle: Puzzle;
  readonly lettering: Lettering;
  /** Listed, so that the head start need not read the notation. */
  readonly pictures: readonly string[];
}

const NO_PUZZLE = ' ';
const FIRST_CODE = 35;

export function packCatalogue(entries: readonly CatalogueEntry[]): PackedCatalogue {
  const categories = [...new Set(entries.map((entry) => entry.category))].sort();
  const codes: string[] = [];
  for (const { id, category, difficulty, forChildren } of entries) {
    const kind = categories.indexOf(category) * 3 + DIFFICULTIES.indexOf(difficulty);
    codes[Number(id)] = String.fromCharCode(FIRST_CODE + kind * 2 + Number(forChildren));
  }
  return { categories, entries: Array.from(codes, (code?: string) => code ?? NO_PUZZLE).join('') };
}

export function unpackCatalogue({ categories, entries }: PackedCatalogue): CatalogueEntry[] {
  return [...entries].flatMap((character, id) => {
    if (character === NO_PUZZLE) return [];
    const code = character.charCodeAt(0) - FIRST_CODE;
    return {
      id: String(id),
      category: categories[Math.floor(code / 6)],
      difficulty: DIFFICULTIES[Math.floor(code / 2) % 3],
      forChildren: code % 2 === 1,
    };
  });
}
