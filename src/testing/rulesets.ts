import { Terms, openingTerms } from '../engine/rounds/wall/deal';
import { RULES_1987 } from '../engine/rounds/wall/rulesets/ruleset-1987';
import { Ruleset } from '../engine/rounds/wall/rulesets/ruleset';
import { DEFAULT_RULESET, RULESETS, SHOW_RULESETS } from '../engine/rounds/wall/rulesets/rulesets';
import { pay } from '../engine/rounds/wall/state';

/** Another shape, an odd number of Wilds, three seats and a kind of square of its own. */
export const THREE_SEATS: Ruleset = {
  ...DEFAULT_RULESET,
  id: 'three',
  shape: { columns: 7, rows: 3 },
  specials: {
    ...DEFAULT_RULESET.specials,
    piggy: { name: 'Piggy Bank', won: (state) => ({ state: pay(state, 25_00), events: [] }) },
  },
  mixes: {
    3: { specials: { wild: 3, take: 2, forfeit: 2, piggy: 2 }, prizePairs: 5, gagPairs: 1 },
  },
  bonusRound: null,
};

/** Each ruleset that players choose from, with one to four seats. */
export const SHOW_TABLES: readonly Terms[] = SHOW_RULESETS.flatMap((ruleset) =>
  [1, 2, 3, 4].map((seats) => openingTerms(seats, ruleset)),
);

/** Those, a deciding speed round, and a table for which `withRuleset(THREE_SEATS)` is needed. */
export const EVERY_TABLE: readonly Terms[] = [
  ...SHOW_TABLES,
  { ...openingTerms(3, RULES_1987), speed: true },
  openingTerms(3, THREE_SEATS),
];

/** Call in a `describe`: adds the ruleset to the list, as its own line there would. */
export function withRuleset(ruleset: Ruleset) {
  beforeEach(() => RULESETS.push(ruleset));
  afterEach(() => RULESETS.pop());
}
