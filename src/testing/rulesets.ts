import { Table, openingTable } from '../engine/game/deal';
import { RULES_1987 } from '../engine/game/ruleset-1987';
import { DEFAULT_RULESET, RULESETS, Ruleset, SHOW_RULESETS } from '../engine/game/rulesets';
import { pay } from '../engine/game/state';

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
export const SHOW_TABLES: readonly Table[] = SHOW_RULESETS.flatMap((ruleset) =>
  [1, 2, 3, 4].map((seats) => openingTable(seats, ruleset)),
);

/** Those, a deciding speed round, and a table for which `withRuleset(THREE_SEATS)` is needed. */
export const EVERY_TABLE: readonly Table[] = [
  ...SHOW_TABLES,
  { ...openingTable(3, RULES_1987), speed: true },
  openingTable(3, THREE_SEATS),
];

/** Call in a `describe`: adds the ruleset to the list, as its own line there would. */
export function withRuleset(ruleset: Ruleset) {
  beforeEach(() => RULESETS.push(ruleset));
  afterEach(() => RULESETS.pop());
}
