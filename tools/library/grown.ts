import { CatalogueEntry } from '../../src/app/puzzles/catalogue';
import { range } from '../../src/app/shared/numbers';
import { seededRandom } from '../../src/app/shared/random';

/** The catalogue of a library `times` as large, with the same mix of puzzles. */
export function grownCatalogue(
  entries: readonly CatalogueEntry[],
  times: number,
): CatalogueEntry[] {
  const random = seededRandom('budget');
  return range(entries.length * times).map((id) => ({ ...random.pick(entries), id: `${id}` }));
}
