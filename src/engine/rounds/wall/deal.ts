import { range } from '../../numbers';
import { Random } from '../../random';
import { squareCount } from '../../rebus/art/grid';
import { GAG_PRIZES, REAL_PRIZES } from './prizes';
import { Ruleset } from './rulesets/ruleset';
import { DEFAULT_RULESET, findDealtRuleset, mixFor, rulesetOf } from './rulesets/rulesets';
import { Content, Deal, GameState, outcomeOf, seatAfter, seatsOf } from './state';
import { Prize } from '../../prize';

/** A deal before its squares: the rules, the seats and who starts. */
export type Terms = Omit<Deal, 'squares' | 'headStart'>;

export function openingTerms(seats: number, { id }: Ruleset = DEFAULT_RULESET): Terms {
  return { rules: id, first: 0, carried: range(seats).map(() => []) };
}

/** The first call goes round, and a draw lets each seat carry its best prizes. A game that was left unfinished changes nothing. */
export function nextTerms(state: GameState): Terms {
  const { deal, racks } = state;
  if (!outcomeOf(state)) {
    return { rules: deal.rules, first: deal.first, carried: deal.carried, cashpot: deal.cashpot };
  }
  const { carriedAfterDraw, cashpot } = rulesetOf(deal);
  const carried = outcomeOf(state) === 'draw' ? carriedAfterDraw : 0;
  const isCashpot = ({ id }: Prize): boolean => id === cashpot?.prize.id;
  const best = (rack: readonly Prize[]): Prize[] =>
    rack
      .filter((prize) => !isCashpot(prize))
      .sort((one, other) => other.cents - one.cents)
      .slice(0, carried);
  const claimed = outcomeOf(state) === 'won' && racks[state.turn].some(isCashpot);
  return {
    rules: deal.rules,
    first: seatAfter(deal.first, deal),
    carried: racks.map(best),
    ...(cashpot && !claimed && { cashpot: (deal.cashpot ?? cashpot.prize.cents) + cashpot.growth }),
  };
}

/**
 * The players' own prizes are dealt first, and built-in ones make up the number. Seeded links and
 * past dailies depend on the order in which chance is drawn here.
 */
export function dealBoard(terms: Terms, random: Random, own: readonly Prize[] = []): Deal {
  const ruleset = rulesetOf(terms);
  const { cashpot, headStart } = ruleset;
  const mix = mixFor(ruleset, terms.carried.length);
  const pot = cashpot ? [{ ...cashpot.prize, cents: terms.cashpot ?? cashpot.prize.cents }] : [];
  const taken = new Set(terms.carried.flat().map(({ name }) => name));
  const draw = (count: number, ...pools: (readonly Prize[])[]): Content[] => {
    const drawn: Content[] = [];
    for (const prize of pools.flatMap((pool) => random.shuffle(pool))) {
      // Two prizes with one name would look like a match.
      if (drawn.length < count && !taken.has(prize.name)) {
        taken.add(prize.name);
        drawn.push({ kind: 'prize', prize });
      }
    }
    return drawn;
  };
  const prizes = [
    ...draw(mix.prizePairs, pot, own, REAL_PRIZES),
    ...draw(mix.gagPairs, GAG_PRIZES),
  ];
  const half = (round: (squares: number) => number): Content[] => [
    ...Object.entries(mix.specials).flatMap(([kind, squares]) =>
      range(round(squares / 2)).map(() => ({ kind })),
    ),
    ...prizes,
  ];
  const squares = random.shuffle([...half(Math.ceil), ...half(Math.floor)]);
  if (!headStart || terms.speed) return { ...terms, squares };
  const placesOf = (prize: Content): number[] =>
    squares.flatMap((content, index) => (content === prize ? index + 1 : []));
  const shown = random.shuffle(prizes).slice(0, headStart);
  return { ...terms, squares, headStart: shown.map((prize) => random.pick(placesOf(prize))) };
}

/** Whether a deal from storage can be played under the rules that it names. */
export function fitsItsRules(deal: Deal): boolean {
  const ruleset = findDealtRuleset(deal.rules);
  const mix = ruleset?.mixes[deal.carried.length];
  if (!ruleset || !mix) return false;
  const isKnown = ({ kind, prize }: Content): boolean =>
    prize ? kind === 'prize' : Object.hasOwn(mix.specials, kind);
  return (
    deal.squares.length === squareCount(ruleset.shape) &&
    deal.squares.every(isKnown) &&
    deal.pairs?.list.length === ruleset.pairs &&
    seatsOf(deal).includes(deal.first) &&
    (deal.headStart ?? []).every((square) => deal.squares[square - 1]) &&
    (!deal.speed || !!(ruleset.speedRounds || deal.contenders))
  );
}
