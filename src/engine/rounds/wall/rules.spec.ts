import {
  Move,
  TIDY,
  actionOf,
  dealOf,
  play,
  racksOf as racks,
  resultOf,
} from '../../../testing/deals';
import { THREE_SEATS, withRuleset } from '../../../testing/rulesets';
import { nextTerms } from './deal';
import { act } from './rules';
import { FRESH_TALLY, talliesAfter } from '../../show/standings';
import { GameState } from './state';
import { publicView } from './view';

const tidy = dealOf(TIDY);
const refuses = (state: GameState, move: Move) => 'refused' in act(state, actionOf(state, move));
const faces = (state: GameState) =>
  publicView(state)
    .squares.map(({ face }) => face[1])
    .join('');
const NONE = [0, 1].map(() => FRESH_TALLY);

describe('a turn', () => {
  it('passes control on a miss and closes both squares', () => {
    const state = play(tidy, 11, 13);
    expect(state.turn).toBe(1);
    expect(state.matched).toEqual([]);
    expect(racks(state)).toEqual(['', '']);
  });

  it('racks a match, opens both squares and keeps control', () => {
    const state = play(tidy, 11, 12);
    expect(state.turn).toBe(0);
    expect(state.matched).toEqual([11, 12]);
    expect(racks(state)).toEqual(['A', '']);
  });

  it('never lets a square match itself, even a Wild', () => {
    expect(refuses(play(tidy, 11), 11)).toBeTrue();
    expect(refuses(play(tidy, 1), 1)).toBeTrue();
  });

  it('refuses open squares and squares that are not on the board', () => {
    const state = play(tidy, 11, 12);
    for (const square of [11, 0, 31, 1.5, NaN]) expect(refuses(state, square)).toBeTrue();
  });

  it('allows one guess after a match, at no cost', () => {
    expect(refuses(play(tidy), 'right')).toBeTrue();
    const state = play(tidy, 11, 12, 'wrong');
    expect(state.turn).toBe(0);
    expect(racks(state)).toEqual(['A', '']);
    expect(refuses(state, 'right')).toBeTrue();
  });

  it('gives up the guess on a call or a pass', () => {
    expect(refuses(play(tidy, 11, 12, 13), 'right')).toBeTrue();
    expect(refuses(play(tidy, 11, 12, 'pass'), 'right')).toBeTrue();
  });

  it('turns a square back on a pass', () => {
    const state = play(tidy, 11, 'pass');
    expect(state.turn).toBe(1);
    expect(publicView(state).squares[10].face).toBe('number');
  });
});

describe('a close guess', () => {
  const opened = (seats: number) => play(dealOf('AABB', seats), 1, 2, 3, 4);

  it('is announced as close', () => {
    const state = play(tidy, 11, 12);
    expect(act(state, actionOf(state, 'close'))).toEqual(
      jasmine.objectContaining({ events: [{ type: 'guessed-close', seat: 0 }] }),
    );
  });

  it('earns one more try, which can win', () =>
    expect(publicView(play(tidy, 11, 12, 'close', 'right')).outcome).toBe('won'));

  it('earns no third try', () =>
    expect(refuses(play(tidy, 11, 12, 'close', 'close'), 'right')).toBeTrue());

  it('gives up its second try to a call', () =>
    expect(refuses(play(tidy, 11, 12, 'close', 13), 'right')).toBeTrue());

  it('earns another try after the next match', () =>
    expect(refuses(play(tidy, 11, 12, 'close', 13, 14, 'close'), 'right')).toBeFalse());

  it('earns each seat one more try in the final guesses', () => {
    const turnAfter = (...moves: Move[]) => play(opened(2), ...moves).turn;
    expect(turnAfter('close')).toBe(0);
    expect(turnAfter('close', 'close')).toBe(1);
    expect(publicView(play(opened(2), 'close', 'close', 'close')).outcome).toBeNull();
    expect(publicView(play(opened(2), 'close', 'close', 'close', 'close')).outcome).toBe('draw');
  });

  it('costs a solo player a turn only if the second try fails too', () => {
    expect(play(opened(1), 'close', 'right').turnsTaken).toBe(0);
    expect(play(opened(1), 'close', 'close').turnsTaken).toBe(1);
  });
});

describe('Take and Forfeit', () => {
  it('moves the chosen prize, then allows the guess', () => {
    const taken = play(tidy, 11, 12, 13, 14, 'pass', 3, 4, 'B');
    expect(racks(taken)).toEqual(['A', 'B']);
    expect(taken.turn).toBe(1);
    expect(refuses(taken, 'right')).toBeFalse();
    expect(racks(play(tidy, 11, 12, 13, 14, 5, 10, 'A'))).toEqual(['B', 'A']);
  });

  it('allows nothing else until the choice is made', () => {
    const state = play(tidy, 11, 12, 5, 6);
    for (const move of [13, 'pass', 'right', 'B']) expect(refuses(state, move)).toBeTrue();
  });

  it('says so and goes on when there is no prize to move', () => {
    expect(act(play(tidy, 3), { seat: 0, type: 'call', square: 4 })).toEqual(
      jasmine.objectContaining({
        events: jasmine.arrayContaining([{ type: 'nothing-to-move', kind: 'take', from: [1] }]),
        state: jasmine.objectContaining({ phase: { tag: 'call', up: [], guessEarned: true } }),
      }),
    );
  });

  it('moves one copy of a duplicate', () => {
    expect(racks(play(tidy, 1, 11, 12, 2, 5, 6, 'A'))).toEqual(['A', 'A']);
  });
});

describe('Wilds', () => {
  it('match anything in either order, Forfeit included', () => {
    expect(racks(play(tidy, 1, 11, 13, 2))).toEqual(['AB', '']);
    expect(racks(play(tidy, 11, 12, 5, 1, 'A'))).toEqual(['', 'A']);
  });

  it('can match an orphan as the last two squares', () => {
    const state = play(dealOf('**AABB'), 1, 3, 5, 6);
    expect(state.phase.tag).toBe('call');
    expect(racks(play(state, 4, 2))).toEqual(['ABA', '']);
  });

  describe('called together', () => {
    it('leave two orphans after two different prizes, and the final guesses begin', () => {
      const state = play(dealOf('**AABBCC'), 1, 2, 3, 5, 7, 8);
      expect(racks(state)).toEqual(['ABC', '']);
      expect(state.cash).toEqual([500_00, 0]);
      expect(state.phase.tag).toBe('final');
      expect(faces(state)).toBe('uuuuuuuu');
    });

    it('win a natural pair twice, and the game still ends', () => {
      const state = play(dealOf('**AABB'), 1, 2, 3, 4, 5, 6);
      expect(racks(state)).toEqual(['AAB', '']);
      expect(state.phase.tag).toBe('final');
    });

    it('pay $500 as the last two squares, with nothing more to call', () => {
      const state = play(dealOf('**AA'), 3, 4, 1, 2);
      expect(state.cash).toEqual([500_00, 0]);
      expect(state.phase.tag).toBe('final');
    });

    it('play a Take and a Forfeit in the order called', () => {
      const start = play(tidy, 11, 12, 'pass', 13, 14, 1, 2);
      expect(racks(play(start, 3, 5, 'A', 'B'))).toEqual(['B', 'A']);
      expect(racks(play(start, 5, 3, 'B', 'B'))).toEqual(['A', 'B']);
      expect(refuses(play(start, 5, 3), 'A')).toBeTrue();
    });

    it('rack the prize before a Forfeit that was called first', () => {
      expect(racks(play(tidy, 1, 2, 5, 11, 'A'))).toEqual(['', 'A']);
    });

    it('allow no pass or guess before the two extra calls', () => {
      for (const move of ['pass', 'right']) expect(refuses(play(tidy, 1, 2), move)).toBeTrue();
    });

    it('pay $500 that the loser keeps', () => {
      const state = play(tidy, 1, 2, 11, 12, 'pass', 13, 14, 'right');
      expect(talliesAfter(NONE, resultOf(state), 0)).toEqual([
        { gamesWon: 0, winnings: 500_00, matchWins: 0 },
        { gamesWon: 1, winnings: 200_00, matchWins: 1 },
      ]);
    });
  });
});

describe('the end', () => {
  it('clears the loser’s rack, and pays an empty winning rack $100', () => {
    const state = play(tidy, 11, 12, 5, 6, 'A', 'right');
    expect(racks(state)).toEqual(['', '']);
    expect(state.cash).toEqual([100_00, 0]);
  });

  it('plays a pending transfer before the final guesses', () => {
    const state = play(dealOf('AA>>'), 1, 2, 3, 4);
    expect(state.phase.tag).toBe('transfer');
    expect(play(state, 'A').phase.tag).toBe('final');
  });

  it('gives the last matcher the first final guess, then the other', () => {
    const state = play(dealOf('AABB'), 1, 2, 'pass', 3, 4);
    expect(state.turn).toBe(1);
    expect(play(state, 'wrong').turn).toBe(0);
    expect(racks(play(state, 'pass', 'right'))).toEqual(['A', '']);
  });

  it('carries the three best prizes out of a draw, and alternates the first call', () => {
    const state = play(
      dealOf('BBAADDCCEE'),
      1,
      2,
      3,
      4,
      5,
      6,
      7,
      8,
      'pass',
      9,
      10,
      'wrong',
      'pass',
    );
    const { carried, first } = nextTerms(state);
    expect(state.phase).toEqual({ tag: 'over', outcome: 'draw' });
    expect(carried.map((rack) => rack.map(({ id }) => id).join(''))).toEqual(['DCB', 'E']);
    expect(first).toBe(1);
    expect(talliesAfter(NONE, resultOf(state), 0)).toEqual(NONE);
  });

  it('lets nobody win or carry on giving up, and refuses all that follows', () => {
    const state = play(tidy, 11, 12, 5, 6, 'give-up');
    expect(talliesAfter(NONE, resultOf(state), 0)).toEqual(NONE);
    expect(nextTerms(state).carried).toEqual([[], []]);
    for (const move of [13, 'A', 'pass', 'right', 'give-up'])
      expect(refuses(state, move)).toBeTrue();
  });
});

describe('solo', () => {
  const solo = dealOf('AABBCC', 1);

  it('counts misses, wrong guesses and peeks as turns', () => {
    const state = play(solo, 1, 3, 1, 2, 'wrong', 'wrong', 3, 'pass');
    expect(state.turnsTaken).toBe(4);
    expect(state.turn).toBe(0);
  });

  it('allows a guess whenever a piece is open', () => {
    expect(refuses(play(solo, 1, 3), 'right')).toBeTrue();
    expect(publicView(play(solo, 1, 2, 3, 5, 'right')).unmatched).toBe(4);
  });

  it('allows guesses without limit once all is open', () => {
    const state = play(solo, 1, 2, 3, 4, 5, 6, 'wrong', 'wrong', 'wrong');
    expect(state.phase.tag).toBe('final');
    expect(refuses(state, 'pass')).toBeTrue();
  });
});

describe('three seats', () => {
  withRuleset(THREE_SEATS);
  const three = (layout: string) => ({ ...dealOf(layout, 3), rules: THREE_SEATS.id });
  const transferDue = (state: GameState) => publicView(state).transfer;

  it('take turns round the table', () => {
    const turns = [1, 2, 3].map(
      (passes) => play(three('AABB'), ...Array(passes).fill('pass')).turn,
    );
    expect(turns).toEqual([1, 2, 0]);
  });

  it('take from any other rack that has a prize, and forfeit to any other', () => {
    const start = play(three('AABB<<>>CC'), 1, 2, 'pass', 'pass', 3, 4);
    expect(transferDue(play(start, 5, 6))).toEqual({ kind: 'take', from: [0], to: [2] });
    expect(transferDue(play(start, 7, 8))).toEqual({ kind: 'forfeit', from: [2], to: [0, 1] });
  });

  it('cannot move a prize between other racks than those', () => {
    const taking = play(three('AA<<BB'), 1, 2, 'pass', 3, 4);
    const step = act(taking, { seat: 1, type: 'transfer', prize: 'A', from: 0, to: 2 });
    expect('refused' in step).toBeTrue();
  });

  it('each get one final guess, from the last to match', () => {
    const final = play(three('AA'), 'pass', 1, 2);
    expect(play(final, 'wrong', 'pass').turn).toBe(0);
    expect(play(final, 'wrong', 'pass', 'wrong').phase).toEqual({ tag: 'over', outcome: 'draw' });
  });

  it('end a double Wild early when only one square is left', () => {
    expect(racks(play(three('**A'), 1, 2, 3))).toEqual(['A', '', '']);
  });

  it('play a kind of square that only their ruleset knows', () => {
    const deal = { ...three('AA'), squares: [{ kind: 'piggy' }, { kind: 'piggy' }] };
    expect(play(deal, 1, 2).cash).toEqual([25_00, 0, 0]);
  });
});
