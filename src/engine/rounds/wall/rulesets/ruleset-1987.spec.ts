import {
  Move,
  TIDY_1987,
  dealOf,
  eventsOf,
  play,
  racksOf,
  refusalOf,
  resultOf,
} from '../../../../testing/deals';
import { GameState, sightingsOf } from '../state';
import { publicView } from '../view';

const board = (layout: string, seats = 2) => dealOf(layout, seats, '1987');
const takings = (state: GameState, seat: number) => resultOf(state)!.cents[seat];
const tidy = board(TIDY_1987);

describe('a 1987 Wild', () => {
  it('opens the natural partner too, in either order', () => {
    expect(play(tidy, 1, 10).matched).toEqual([1, 10, 11]);
    expect(play(tidy, 11, 1).matched).toEqual([11, 1, 10]);
  });

  it('shows the partner first', () =>
    expect(eventsOf(play(tidy, 1), 10)[1]).toEqual({
      type: 'partner',
      shown: sightingsOf(tidy, [11]),
    }));

  it('wins one copy of the prize', () => expect(racksOf(play(tidy, 1, 10))).toEqual(['A', '']));

  it('wins one token from a Take', () =>
    expect(play(tidy, 1, 4).tokens).toEqual([['red-take'], []]));
});

describe('a run of Wilds', () => {
  const [two, three] = [play(tidy, 1, 2), play(tidy, 1, 2, 3)];

  it('promises $500 for two', () => expect(two.promised).toEqual([500_00, 0]));

  it('promises $1,000 for three', () => expect(three.promised).toEqual([1000_00, 0]));

  it('announces the whole sum', () =>
    expect(eventsOf(two, 3)[1]).toEqual({ type: 'wild-run', seat: 0, wilds: 3, cents: 1000_00 }));

  it('ends with a square that is matched as by one Wild', () => {
    expect(play(two, 10).matched).toEqual([1, 2, 10, 11]);
    expect(play(three, 10).matched).toEqual([1, 2, 3, 10, 11]);
  });

  it('wins that prize once', () => expect(racksOf(play(three, 10))).toEqual(['A', '']));

  it('is not made of Wilds in different matches', () =>
    expect(play(tidy, 1, 10, 2, 12).promised).toEqual([0, 0]));

  it('is paid to an owner who solves the puzzle', () =>
    expect(takings(play(three, 10, 'right'), 0)).toBe(1100_00));

  it('is paid to nobody if another solves it', () => {
    const lost = play(two, 10, 'pass', 12, 13, 'right');
    expect([takings(lost, 0), takings(lost, 1)]).toEqual([0, 200_00]);
  });

  it('leaves the rack when the game is given up', () =>
    expect(publicView(play(two, 10, 'give-up')).racks[0].promised).toBe(0));

  it('cannot be taken', () => expect(publicView(play(two, 4, 'pass', 6, 7)).mayUse).toBeNull());

  it('stands in for the $100 of an empty rack', () =>
    expect(takings(play(two, 4, 'right'), 0)).toBe(500_00));
});

describe('Wilds left last', () => {
  it('open with the board if there is one', () =>
    expect(play(board('AA*'), 1, 2).phase.tag).toBe('final'));

  it('pay $500 if there are two, with nothing more to call', () =>
    expect(takings(play(board('AA**'), 1, 2, 3, 4, 'right'), 0)).toBe(600_00));

  it('pay $1,000 if there are three', () =>
    expect(takings(play(board('AA***'), 1, 2, 3, 4, 5, 'right'), 0)).toBe(1100_00));
});

describe('a Red or Green Take', () => {
  /** Seat 0 holds A and B, and seat 1 has just matched the Red Takes. */
  const holding = play(tidy, 10, 11, 12, 13, 'pass', 4, 5);
  const mayUse = (...moves: Move[]) => publicView(play(holding, ...moves)).mayUse;

  it('does not match the other colour', () => expect(play(tidy, 4, 6).turn).toBe(1));

  it('may be used at once', () => expect(racksOf(play(holding, 'use', 'B'))).toEqual(['A', 'B']));

  it('is spent by its use', () => expect(play(holding, 'use', 'B').tokens).toEqual([[], []]));

  it('leaves the guess that the match earned', () =>
    expect(refusalOf(play(holding, 'use', 'B'), 'right')).toBeNull());

  it('may be saved for a match in a later turn', () =>
    expect(mayUse('pass', 'pass', 14, 15)).toBe('red-take'));

  it('cannot be used before that match', () => expect(mayUse('pass', 'pass')).toBeNull());

  it('cannot be used with a square up', () => expect(mayUse(14)).toBeNull());

  it('cannot be used after a rival’s match', () => expect(mayUse('pass', 14, 15)).toBeNull());

  it('cannot be used after a wrong guess', () => expect(mayUse('wrong')).toBeNull());

  it('cannot come between a close guess and its one more try', () =>
    expect(refusalOf(play(holding, 'close'), 'use')).toBe('not-now'));

  it('may be used with the other after one match', () =>
    expect(racksOf(play(holding, 6, 7, 'use', 'B', 'use', 'A'))).toEqual(['', 'BA']));

  describe('with every rack empty', () => {
    const early = play(board(TIDY_1987, 4), 4, 5);

    it('is refused', () => expect(refusalOf(early, 'use')).toBe('not-now'));

    it('is kept for later', () => expect(early.tokens[0]).toEqual(['red-take']));

    it('does not hold up the end', () => expect(play(board('rr'), 1, 2).phase.tag).toBe('final'));
  });

  describe('that is still held at the last match', () => {
    const late = play(board('AArrBB'), 1, 2, 'pass', 3, 4);
    const tag = ({ phase }: GameState) => phase.tag;

    it('is used for the seat that made the match', () =>
      expect(racksOf(play(late, 5, 6, 'A'))).toEqual(['', 'BA']));

    it('comes before the final guesses', () => expect(tag(play(late, 5, 6, 'A'))).toBe('final'));

    it('lapses if another seat made it', () => expect(tag(play(late, 'pass', 5, 6))).toBe('final'));
  });
});
