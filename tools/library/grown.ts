import { CatalogueEntry } from '../../src/engine/library/catalogue';
import { range } from '../../src/engine/numbers';
import { seededRandom } from '../../src/engine/random';

/** The catalogue of a library `times` as large, with the same mix of puzzles. */
export function grownCatalogue(
  entries: readonly CatalogueEntry[],
  times: number,
): CatalogueEntry[] {
  const random = seededRandom('budget');
  return range(entries.length * times).map((id) => ({ ...random.pick(entries), id: `${id}` }));
}
