import { Ruleset, mixes } from './ruleset';
import { RULES_1958 } from './ruleset-1958';
import { SpecialSquare, offerTake, withExtraCalls } from '../special-squares';
import { contentsOf, forTurn, squaresUp } from '../state';

/** For each Wild of a run after the first. */
const RUN_CENTS = 500_00;

const WILD: SpecialSquare = {
  name: 'Wild Card',
  matchesAnything: true,
  opensPartner: true,
  called(state) {
    const up = contentsOf(state, squaresUp(state));
    if (up.length < 2 || up.some(({ kind }) => kind !== 'wild')) return { state, events: [] };
    const promised = forTurn(state, state.promised, (cents) => cents + RUN_CENTS);
    const cents = RUN_CENTS * (up.length - 1);
    return {
      state: withExtraCalls({ ...state, promised }, 1),
      events: [{ type: 'wild-run', seat: state.turn, wilds: up.length, cents }],
    };
  },
};

function take(colour: string): SpecialSquare {
  return {
    name: `${colour} Take`,
    moves: 'take',
    used: offerTake,
  };
}

export const RULES_1987: Ruleset = {
  ...RULES_1958,
  id: '1987',
  shape: { columns: 5, rows: 5 },
  specials: { wild: WILD, 'red-take': take('Red'), 'green-take': take('Green') },
  mixes: mixes(
    { specials: { wild: 3 }, prizePairs: 11, gagPairs: 0 },
    { specials: { wild: 3, 'red-take': 2, 'green-take': 2 }, prizePairs: 9, gagPairs: 0 },
  ),
  cashpot: { prize: { id: 'cashpot', name: 'Cashpot', cents: 500_00 }, growth: 100_00 },
  speedRounds: true,
};
