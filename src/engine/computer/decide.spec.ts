import fc from 'fast-check';
import { Move, TIDY, actionOf, dealOf, play } from '../../testing/deals';
import { SQUARE_BOXES } from '../rebus/art/grid';
import { Layout } from '../rebus/art/layout';
import { Difficulty } from '../rebus/puzzle';
import { range } from '../numbers';
import { seededRandom } from '../random';
import { LEVELS, Level } from '../../app/data/game-link';
import { dealBoard } from '../game/deal';
import { replay } from '../game/rules';
import { openingTable } from '../game/series';
import { Action, Deal } from '../game/state';
import { publicView } from '../game/view';
import { chooseAction, historyOf } from './computer-move';
import { decide } from './decide';
import { SKILLS, Skill } from './skills';
import { cluesShowing } from './solving';

const FLAWLESS: Skill = { attention: 1, retention: 1, confusion: 0, insight: 1 };

/** What it decides after these moves on the tidy deal, under each of 200 seeds. */
function decisions(
  moves: Move[],
  skill = FLAWLESS,
  showing = 0,
  difficulty: Difficulty = 'medium',
) {
  const deal = dealOf(TIDY);
  const view = publicView(play(deal, ...moves));
  const history = historyOf({ deal, actions: moves.map(actionOf) });
  return range(200).map((seed): Move => {
    const decision = decide({ view, history, showing, difficulty }, skill, `${seed}`);
    if (decision.type === 'call') return decision.square;
    return decision.type === 'transfer' ? decision.prize : decision.type;
  });
}

const choices = (...moves: Move[]) => new Set(decisions(moves));
const only = (...moves: Move[]) => new Set(moves);
/** Shows each square and leaves control where it was. */
const peek = (...squares: number[]) => squares.flatMap((square) => [square, 'pass', 'pass']);
/** Matches every prize and the Takes, leaving the Wilds and Forfeits. */
const ALL_PRIZES = [3, 4, ...range(20).map((index) => index + 11)];

describe('the computer’s calls', () => {
  it('go for the most valuable pair it knows, and finish it', () => {
    expect(choices(...peek(11, 12, 19, 20))).toEqual(only(19, 20));
    expect(choices(...peek(11, 12, 19, 20), 19)).toEqual(only(20));
  });

  it('try new squares when it knows no pair', () => {
    const tried = choices(11, 13);
    expect([tried.has(11), tried.has(13), tried.size > 20]).toEqual([false, false, true]);
  });

  it('spend a Wild on the other Wild, then an orphan, then the best prize', () => {
    expect(choices(...peek(2, 29), 1)).toEqual(only(2));
    expect(choices(...peek(29, 14), 2, 13, 1)).toEqual(only(14));
    expect(choices(...peek(11, 29), 1)).toEqual(only(29));
    expect(choices(...peek(1), 29)).toEqual(only(1));
  });

  it('take the two best prizes after a double Wild', () => {
    expect(choices(...peek(11, 19, 29), 1, 2)).toEqual(only(29));
    expect(choices(...peek(11, 19, 29), 1, 2, 29)).toEqual(only(19));
  });

  it('pass on an orphan only when no Wild is left', () => {
    expect(choices(1, 11, 12).has('pass')).toBeFalse();
    expect(choices(1, 11, 2, 13, 12)).toEqual(only('pass'));
  });

  it('match Forfeits with nothing to lose, and avoid them with a prize at stake', () => {
    expect(choices(...peek(5, 6))).toEqual(only(5, 6));
    const careful = choices(...peek(5, 6), 29, 30);
    expect([careful.has(5), careful.has(6)]).toEqual([false, false]);
    expect(choices(29, 30, 5)).toEqual(only('pass'));
  });

  it('accept a Forfeit once no better pair is left', () => {
    expect(choices(...peek(6), ...ALL_PRIZES, 5)).toEqual(only(6));
  });

  it('take the dearest prize and forfeit the cheapest', () => {
    const rack = [13, 14, 29, 30, 11, 12, 15, 16];
    expect(choices(...rack, 'pass', 3, 4)).toEqual(only('J'));
    expect(choices(...rack, 5, 6)).toEqual(only('A'));
  });
});

describe('the computer’s solving', () => {
  const solves = (...setting: Parameters<typeof decisions>) =>
    decisions(...setting).filter((move) => move === 'solve').length;

  it('needs a match and a third of the clues', () => {
    expect(solves([11, 12], FLAWLESS, 0.333, 'easy')).toBe(0);
    expect(solves([11, 13], FLAWLESS, 1)).toBe(0);
    expect(solves([11, 12], FLAWLESS, 1)).toBe(200);
  });

  it('is likelier with more showing and an easier puzzle', () => {
    const middling = solves([11, 12], SKILLS.fair, 0.8);
    expect(solves([11, 12], SKILLS.fair, 0.5)).toBeLessThan(middling);
    expect(solves([11, 12], SKILLS.fair, 0.8, 'hard')).toBeLessThan(middling);
    expect(solves([11, 12], SKILLS.fair, 0.8, 'easy')).toBeGreaterThan(middling);
  });

  it('may fail at the last guess, and then passes', () => {
    const toTheEnd = [5, 6, 7, 8, 9, 10, 3, 4, 1, 2, ...ALL_PRIZES.slice(2)];
    expect(new Set(decisions(toTheEnd, SKILLS.fair, 1))).toEqual(only('solve', 'pass'));
  });

  it('counts only the clues, not the open squares', () => {
    const clues = [SQUARE_BOXES[0], { ...SQUARE_BOXES[1], width: 600 }];
    expect([cluesShowing(clues, [6, 7, 8, 9, 30]), cluesShowing(clues, [3])]).toEqual([0, 0.25]);
  });
});

describe('the computer in whole games', () => {
  const layout: Layout = {
    clues: SQUARE_BOXES.slice(5, 25).map((box) => ({
      box,
      glyphs: [],
      clue: { kind: 'picture', text: 'bee', joined: false, startsRow: false },
    })),
    pluses: [],
    rows: 4,
    smallest: 150,
  };

  function next(deal: Deal, actions: Action[], level: Level, seed: number) {
    const [state, history] = [replay(deal, actions)!, historyOf({ deal, actions })];
    const puzzle = { answer: 'Bees', difficulty: 'hard' } as const;
    return chooseAction({ state, history, puzzle, layout }, level, `${seed}`);
  }

  it('plays legally to the end, whatever lies under the squares it has never seen', () => {
    const game = fc.property(fc.nat(), fc.constantFrom(...LEVELS), (seed, level) => {
      const random = seededRandom(seed);
      const deal = dealBoard(openingTable(2), random);
      const actions: Action[] = [];
      while (replay(deal, actions)!.phase.tag !== 'over') {
        const unseen = (index: number) =>
          !actions.some((action) => action.type === 'call' && action.square === index + 1);
        const hidden = random.shuffle(deal.squares.filter((_, index) => unseen(index)));
        const squares = deal.squares.map((held, index) => (unseen(index) ? hidden.pop()! : held));
        const action = next(deal, actions, level, seed);
        expect(next({ ...deal, squares }, actions, level, seed)).toEqual(action);
        if (actions.push(action) > 500) throw new Error('The game does not end.');
      }
    });
    fc.assert(game, { numRuns: 20 });
  });
});
