import { Ruleset, mixes } from './ruleset';
import { FORFEIT, TAKE, wildCard } from '../special-squares';

export const RULES_1958: Ruleset = {
  id: '1958',
  shape: { columns: 5, rows: 6 },
  specials: { wild: wildCard({ cents: 500_00, extraCalls: 2 }), take: TAKE, forfeit: FORFEIT },
  mixes: mixes(
    { specials: { wild: 2 }, prizePairs: 12, gagPairs: 2 },
    { specials: { wild: 2, take: 2, forfeit: 6 }, prizePairs: 7, gagPairs: 3 },
  ),
  emptyRackCents: 100_00,
  carriedAfterDraw: 3,
  soloHints: 2,
  gamesToWinMatch: 2,
  bonusRound: 'car',
};
