import { Ruleset, mixes } from './ruleset';
import { RULES_1958 } from './ruleset-1958';
import { SpecialSquare, TAKE } from '../special-squares';

const FREE_LOOK: SpecialSquare = {
  name: 'Free Look',
  alone(state, square) {
    const { phase, matched } = state;
    const earned = 'up' in phase ? { ...phase, guessEarned: true } : phase;
    return {
      state: { ...state, matched: [...matched, square], phase: earned },
      events: [{ type: 'free-look', square }],
    };
  },
};

/** The two squares of the miss stay up, and the next call is compared with both. */
const BONUS_NUMBER: SpecialSquare = {
  name: 'Bonus Number',
  missed: (state) => ({
    state,
    events: [{ type: 'third-call', seat: state.turn, token: 'bonus-number' }],
  }),
};

const SOLO_SPECIALS = { wild: 2, 'free-look': 2, 'bonus-number': 2 };

export const RULES_1973: Ruleset = {
  ...RULES_1958,
  id: '1973',
  specials: {
    wild: RULES_1958.specials['wild'],
    take: TAKE,
    'free-look': FREE_LOOK,
    'bonus-number': BONUS_NUMBER,
  },
  mixes: mixes(
    { specials: SOLO_SPECIALS, prizePairs: 12, gagPairs: 0 },
    { specials: { ...SOLO_SPECIALS, take: 4 }, prizePairs: 10, gagPairs: 0 },
  ),
  headStart: 4,
  bonusRound: 'double-play',
};
