// Everyone rolls twice, at once and in secret. The highest total wins, or the first seat to have it.
import * as v from 'valibot';
import { range, sum } from '../../numbers';
import { WHOLE } from '../../schemas';
import { Seat } from '../../seats';
import { NOT_NOW, RoundResult, RoundRules } from '../round';

const ROLLS = 2;
const PRIZE = 100_00;

const ROLL = v.object({ type: v.literal('roll') });

/** By seat. */
type Dice = readonly (readonly number[])[];

export interface DiceRound {
  /** Every roll is settled here, so that a reload cannot change one. */
  deal: Dice;
  state: { readonly dealt: Dice; readonly rolled: Dice };
  intent: { readonly type: 'roll' };
  action: { readonly type: 'roll'; readonly seat: Seat };
  event: { readonly type: 'rolled'; readonly only: Seat; readonly face: number };
  view: {
    readonly own: readonly number[];
    readonly mayRoll: boolean;
    /** Null until everyone has rolled. */
    readonly totals: readonly number[] | null;
  };
}

export const DICE_ROUND: RoundRules<DiceRound> = {
  kind: 'dice',
  name: 'Dice',
  atOnce: true,
  schemas: {
    deal: v.array(v.pipe(v.array(WHOLE), v.length(ROLLS))),
    intent: ROLL,
    action: v.object({ ...ROLL.entries, seat: WHOLE }),
  },
  deal({ matchWins, chance }) {
    const random = chance('dice');
    return matchWins.map(() => range(ROLLS).map(() => 1 + random.below(6)));
  },
  begin: (dealt) => ({ dealt, rolled: dealt.map(() => []) }),
  act: (_state, seat, intent) => ({ ...intent, seat }),
  apply({ dealt, rolled }, { seat }) {
    const face = dealt.at(seat)?.at(rolled[seat].length);
    if (face === undefined) return NOT_NOW;
    return {
      state: { dealt, rolled: rolled.map((own, each) => (each === seat ? [...own, face] : own)) },
      events: [{ type: 'rolled', only: seat, face }],
    };
  },
  view({ rolled }, viewer) {
    const own = viewer === null ? [] : rolled[viewer];
    return { own, mayRoll: viewer !== null && own.length < ROLLS, totals: totalsOf(rolled) };
  },
  result({ rolled }): RoundResult | null {
    const totals = totalsOf(rolled);
    if (!totals) return null;
    const winner = totals.indexOf(Math.max(...totals));
    return { winner, cents: totals.map((_, seat) => (seat === winner ? PRIZE : 0)) };
  },
};

function totalsOf(rolled: Dice): number[] | null {
  return rolled.every(({ length }) => length === ROLLS) ? rolled.map((own) => sum(own)) : null;
}
