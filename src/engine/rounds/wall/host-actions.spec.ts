import {
  Move,
  TIDY,
  TIDY_1973,
  TIDY_1987,
  actionsOf,
  dealOf,
  play,
  racksOf,
  refusalOf,
} from '../../../testing/deals';
import { openGame } from './referee';
import { mayGuess } from './rules';
import { Deal, outcomeOf, squaresUp } from './state';
import { publicView } from './view';

const tidy = dealOf(TIDY);
const tidy1973 = dealOf(TIDY_1973, 2, '1973');
const tidy1987 = dealOf(TIDY_1987, 2, '1987');

describe('a skipped turn', () => {
  const NO_TURN = 'nothing-to-skip';
  const midTurn: Record<string, [deal: Deal, moves: Move[], racks: string[]]> = {
    'before a call': [tidy, [], ['', '']],
    'with a square up': [tidy, [11], ['', '']],
    'after a match': [tidy, [11, 12], ['A', '']],
    'at a third call': [tidy1973, [9, 10, 11, 13], ['', '']],
    'after a double Wild': [tidy, [1, 2], ['', '']],
    'with one of a double Wild’s prizes called': [tidy, [1, 2, 11], ['A', '']],
    'with a Forfeit called after a double Wild': [tidy, [11, 12, 1, 2, 5], ['A', '']],
    'in a run of Wilds': [tidy1987, [1, 2], ['', '']],
    'at a Forfeit': [tidy, [11, 12, 5, 6], ['A', '']],
    'with two transfers due': [tidy, [11, 12, 1, 2, 5, 6], ['A', '']],
    'at a saved Take': [tidy1987, ['pass', 10, 11, 'pass', 4, 5, 'use'], ['', 'A']],
  };

  for (const [when, [deal, moves, racks]] of Object.entries(midTurn)) {
    it(`${when} gives the next seat a fresh turn, and leaves what was won`, () => {
      const state = play(deal, ...moves, 'skip');
      expect(state.turn).toBe(1);
      expect(state.phase).toEqual({ tag: 'call', up: [], guessEarned: false });
      expect(racksOf(state)).toEqual(racks);
    });
  }

  it('is one of the final guesses', () =>
    expect(outcomeOf(play(dealOf('AA'), 1, 2, 'skip', 'skip'))).toBe('draw'));

  it('at the last transfer leaves the next seat its final guess', () =>
    expect(play(dealOf('AA>>'), 1, 2, 3, 4, 'skip').phase).toEqual({
      tag: 'final',
      guessesLeft: 1,
    }));

  it('shuts out a seat that has buzzed', () =>
    expect(publicView(play(tidy1987, 'speed', 'buzz 1', 'skip')).speed?.shutOut).toEqual([1]));

  it('is refused while the wall runs', () =>
    expect(refusalOf(play(tidy1987, 'speed'), 'skip')).toBe(NO_TURN));

  it('is refused once the game is over', () =>
    expect(refusalOf(play(tidy, 'give-up'), 'skip')).toBe('round-over'));

  it('counts a solo turn', () => expect(play(dealOf('AABB', 1), 1, 'skip').turnsTaken).toBe(1));

  it('does not end a solo player’s final guesses', () =>
    expect(refusalOf(play(dealOf('AA', 1), 1, 2), 'skip')).toBe(NO_TURN));
});

describe('squares that a host opens', () => {
  const helped = play(tidy, 13, 'help 11 12');
  const REFUSED = 'nothing-to-open';

  it('show their pieces', () => expect(helped.matched).toEqual([11, 12]));

  it('win no prize', () => expect(racksOf(helped)).toEqual(['', '']));

  it('win no token', () => expect(play(tidy1987, 'help 4 5').tokens).toEqual([[], []]));

  it('turn back a square that was up', () => expect(squaresUp(helped)).toEqual([]));

  it('allow a guess', () => expect(mayGuess(helped)).toBeTrue());

  it('open the board if they were the last pair', () =>
    expect(play(dealOf('AA'), 'help 1 2').phase.tag).toBe('final'));

  it('must be two different closed squares', () => {
    for (const squares of ['11 13', '13 13', '13', '13 14 15', '13 31']) {
      expect(refusalOf(helped, `help ${squares}`)).toBe(REFUSED);
    }
  });

  it('wait for a transfer', () =>
    expect(refusalOf(play(tidy, 11, 12, 5, 6), 'help 13 14')).toBe(REFUSED));
});

describe('Undo across a transfer', () => {
  const actions = actionsOf(tidy1987, 10, 11, 12, 13, 'pass', 4, 5, 'use', 'B');
  const undone = (count: number) => openGame(tidy1987, [...actions, { type: 'undo', count }]);

  it('puts the prize back', () => expect(racksOf(undone(1).state)).toEqual(['AB', '']));

  it('lets another be chosen', () =>
    expect(racksOf(play(undone(1).state, 'A'))).toEqual(['B', 'A']));

  it('gives the token back at the next step', () =>
    expect(undone(2).state.tokens).toEqual([[], ['red-take']]));

  it('leaves no trace of it in the history', () =>
    expect(undone(2).history).toEqual(openGame(tidy1987, actions.slice(0, -2)).history));
});
