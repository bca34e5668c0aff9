import {
  Move,
  TIDY,
  TIDY_1973,
  TIDY_1987,
  actionsOf,
  dealOf,
  prize,
  secretRebus,
} from '../../../../testing/deals';
import { Sight, openGame, sightOf } from '../referee';
import { RULES_1973 } from '../rulesets/ruleset-1973';
import { Deal, Intent } from '../state';
import { range } from '../../../numbers';
import { seededRandom } from '../../../random';
import { decide } from './decide';
import { recall } from './memory';
import { SKILLS, Skill } from './skills';
import { COMPUTER_LEVELS, ComputerLevel } from '../../../seats';

const FLAWLESS: Skill = { attention: 1, retention: 1, confusion: 0, insight: 1 };
const tidy1973 = dealOf(TIDY_1973, 2, '1973');
const tidy1987 = dealOf(TIDY_1987, 2, '1987');

function sightAfter(deal: Deal, moves: Move[], showing: number): Sight {
  return {
    ...sightOf(openGame(deal, actionsOf(deal, ...moves), secretRebus(deal))),
    read: (makesItOut) => (makesItOut(showing, 'medium') ? 'solve' : null),
  };
}

function intents(deal: Deal, moves: Move[], seeds = 40): Intent[] {
  const sight = sightAfter(deal, moves, 0);
  return range(seeds).map((seed) => decide(sight, FLAWLESS, `${seed}`));
}

/** Each square or other kind of move that it chooses under some seed. */
function choices(deal: Deal, ...moves: Move[]): Move[] {
  return [
    ...new Set(intents(deal, moves).map((one) => (one.type === 'call' ? one.square : one.type))),
  ];
}

describe('the computer’s memory under the 1973 rules', () => {
  const deal = { ...tidy1973, headStart: [11, 15, 23, 29] };
  const minds = (level: ComputerLevel, ...moves: Move[]) => {
    const { history } = openGame(deal, actionsOf(deal, ...moves));
    return range(500).map((seed) =>
      recall(history, RULES_1973.shape, SKILLS[level], seededRandom(seed)),
    );
  };
  const shareKnown = (level: ComputerLevel, ...moves: Move[]) =>
    minds(level, ...moves).flatMap((memory) =>
      deal.headStart.filter((square) => memory.get(square) === deal.squares[square - 1]),
    ).length / 2000;

  for (const level of COMPUTER_LEVELS) {
    it(`holds the head start as well as any one sight, at ${level}`, () => {
      const { attention, confusion } = SKILLS[level];
      expect(shareKnown(level)).toBeCloseTo(attention * (1 - confusion), 1);
    });
  }

  it('lets the head start fade', () =>
    expect(shareKnown('fair', ...Array(6).fill('pass'))).toBeLessThan(0.6 * shareKnown('fair')));

  it('puts the head start to use', () => expect(choices(deal, 16)).toEqual([15]));

  it('never takes a closed square for a Free Look that has opened', () => {
    const kinds = minds('easy', 7, 'pass').flatMap((memory) =>
      [...memory.values()].map(({ kind }) => kind),
    );
    expect(new Set(kinds)).toEqual(new Set(['prize']));
  });
});

describe('the computer’s third call', () => {
  /** Has seen these squares, holds a Bonus Number, and has missed with A and B. */
  const third = (...seen: number[]) =>
    choices(tidy1973, ...seen.flatMap((square) => [square, 'pass', 'pass']), 9, 10, 11, 13);

  it('matches the first square', () => expect(third(12)).toEqual([12]));

  it('matches the second', () => expect(third(14)).toEqual([14]));

  it('matches the dearer if it knows both', () => expect(third(12, 14)).toEqual([14]));

  it('falls back on a Wild', () => expect(third(1, 29)).toEqual([1]));

  it('is not wasted on a square that it knows to be neither', () =>
    expect(third(15, 17, 19).filter((move) => [15, 17, 19, 'pass'].includes(move))).toEqual([]));
});

describe('the computer under the 1987 rules', () => {
  /** A rival holds A and B, and it has just matched the Red Takes. */
  const HOLDING = [10, 11, 12, 13, 'pass', 4, 5];

  it('goes on with a run of Wilds before it takes a prize', () =>
    expect(choices(tidy1987, 3, 'pass', 24, 'pass', 1, 2)).toEqual([3]));

  it('saves a Take while the end is far off', () =>
    expect(choices(tidy1987, ...HOLDING)).not.toContain('use'));

  it('spends it once few squares are left', () =>
    expect(choices(tidy1987, ...HOLDING, ...range(12).map((index) => 14 + index))).toEqual([
      'use',
    ]));

  it('spends it just when it is about to solve, and then does solve', () => {
    const [before, after] = [[], ['use', 'B']].map((more) => {
      const sight = sightAfter(tidy1987, [...HOLDING, ...more], 0.8);
      return range(100).map((seed) => decide(sight, SKILLS.expert, `${seed}`).type);
    });
    expect(new Set(before)).toEqual(new Set(['use', 'call']));
    expect(after).toEqual(before.map((type) => (type === 'use' ? 'guess' : type)));
  });
});

describe('the computer’s transfers among four seats', () => {
  const seatsChosen = (side: 'from' | 'to', dollars: number[], ...moves: Move[]) => {
    const carried = dollars.map((value, seat) => [prize(`Prize ${seat}`, value)]);
    return intents({ ...dealOf(TIDY, 4), carried }, moves, 600).flatMap((intent) =>
      intent.type === 'transfer' ? intent[side] : [],
    );
  };
  const leastShare = (seats: number[]) =>
    Math.min(...[1, 2, 3].map((seat) => seats.filter((one) => one === seat).length / seats.length));

  it('take the dearest prize from any rack', () =>
    expect(new Set(seatsChosen('from', [9, 1, 3, 2], 3, 4))).toEqual(new Set([2])));

  it('forfeit to the poorest', () =>
    expect(new Set(seatsChosen('to', [1, 4, 3, 2], 5, 6))).toEqual(new Set([3])));

  it('take from each rival alike in a tie', () =>
    expect(leastShare(seatsChosen('from', [1, 1, 1, 1], 3, 4))).toBeGreaterThan(0.28));

  it('forfeit to each rival alike in a tie', () =>
    expect(leastShare(seatsChosen('to', [1, 1, 1, 1], 5, 6))).toBeGreaterThan(0.28));
});
