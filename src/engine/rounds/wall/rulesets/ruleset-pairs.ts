import { range } from '../../../numbers';
import { FEWEST_PAIRS, MOST_PAIRS } from '../../../packs/play/pairs';
import { Shape, squareCount } from '../../../rebus/art/grid';
import { pay } from '../state';
import { Ruleset, mixes } from './ruleset';
import { RULES_1958 } from './ruleset-1958';

/** For each pair, whoever solves the puzzle. */
const PAIR_CENTS = 100_00;

const SPECIALS: Ruleset['specials'] = {
  word: { name: 'Word', won: (state) => ({ state: pay(state, PAIR_CENTS), events: [] }) },
  meaning: { name: 'Meaning' },
  spare: { name: 'Spare' },
};

function rulesFor(pairs: number): Ruleset {
  // Few columns make wide squares, which suit words.
  const columns = pairs < 8 ? 3 : pairs < 13 ? 4 : 5;
  const shape = { columns, rows: Math.ceil((2 * pairs) / columns) };
  const specials = { word: pairs, meaning: pairs, spare: squareCount(shape) - 2 * pairs };
  const mix = { specials, prizePairs: 0, gagPairs: 0 };
  return {
    ...RULES_1958,
    id: `pairs-${pairs}`,
    pairs,
    shape,
    specials: SPECIALS,
    mixes: mixes(mix, mix),
    emptyRackCents: 500_00,
    carriedAfterDraw: 0,
  };
}

/** One for each size of wall. No link names them: the list decides. */
export const PAIRS_RULESETS = range(MOST_PAIRS - FEWEST_PAIRS + 1).map((more) =>
  rulesFor(FEWEST_PAIRS + more),
);

export function pairsRuleset(count: number): Ruleset {
  return PAIRS_RULESETS[count - FEWEST_PAIRS];
}

/** Any squares that the pairs do not fill are at its end, and start open. */
export function pairsShape(count: number): Shape {
  return pairsRuleset(count).shape;
}
