import { dealOf, play, racksOf } from '../../../testing/deals';
import { act } from './rules';
import { GameState, Step, outcomeOf } from './state';
import { Seat } from '../../seats';

describe('with four seats', () => {
  /** Seats 0, 1 and 3 hold A, B and C, and seat 3 is in control. */
  const stocked = play(dealOf('AABBCC<<>>DD', 4), 1, 2, 'pass', 3, 4, 'pass', 'pass', 5, 6);
  const move = (state: GameState, prize: string, from: Seat, to: Seat) =>
    act(state, { seat: 3, type: 'transfer', prize, from, to });
  const racksAfter = (...choice: Parameters<typeof move>) =>
    racksOf((move(...choice) as Step).state);

  it('a miss sends the turn round', () => {
    const turns = [1, 2, 3, 4].map(
      (misses) => play(dealOf('AABB', 4), ...Array(misses).fill([1, 3]).flat()).turn,
    );
    expect(turns).toEqual([1, 2, 3, 0]);
  });

  it('a Take chooses from any other rack', () => {
    expect(racksAfter(play(stocked, 7, 8), 'A', 0, 3)).toEqual(['', 'B', '', 'CA']);
    expect(racksAfter(play(stocked, 7, 8), 'B', 1, 3)).toEqual(['A', '', '', 'CB']);
  });

  it('a Forfeit goes to the seat that is chosen', () => {
    expect(racksAfter(play(stocked, 9, 10), 'C', 3, 1)).toEqual(['A', 'BC', '', '']);
    expect(racksAfter(play(stocked, 9, 10), 'C', 3, 2)).toEqual(['A', 'B', 'C', '']);
  });

  it('a Forfeit cannot go to its giver, or to a seat that is not there', () =>
    expect([3, 4, -1].filter((to) => 'state' in move(play(stocked, 9, 10), 'C', 3, to))).toEqual(
      [],
    ));

  describe('the final guesses', () => {
    const final = play(dealOf('AA', 4), 'pass', 'pass', 1, 2);
    const after = (guesses: number) => play(final, ...Array(guesses).fill('wrong'));

    it('go round from the seat that made the last match', () =>
      expect([0, 1, 2, 3].map((guesses) => after(guesses).turn)).toEqual([2, 3, 0, 1]));

    it('go round once', () => expect(outcomeOf(after(4))).toBe('draw'));
  });

  it('a win clears every other rack', () =>
    expect(racksOf(play(stocked, 'right'))).toEqual(['', '', '', 'C']));
});
