import { DEFAULT_RULESET, RULESETS, Ruleset } from '../engine/game/rulesets';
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

/** Call in a `describe`: adds the ruleset to the list, as its own line there would. */
export function withRuleset(ruleset: Ruleset) {
  beforeEach(() => RULESETS.push(ruleset));
  afterEach(() => RULESETS.pop());
}
