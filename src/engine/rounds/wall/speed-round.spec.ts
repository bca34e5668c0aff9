import {
  TIDY,
  TIDY_1973,
  dealOf,
  eventsOf,
  play,
  racksOf,
  refusalOf,
  resultOf,
} from '../../../testing/deals';
import { act } from './rules';
import { outcomeOf } from './state';
import { publicView } from './view';

describe('a speed round', () => {
  const deal = dealOf('AABBCC**rr', 3, '1987');
  const running = play(deal, 3, 4, 'speed');
  const CANNOT_START = 'no-speed-round';

  it('may be called by a seat that is not in control', () =>
    expect('state' in act(play(deal), { seat: 2, type: 'speed' })).toBeTrue());

  it('turns back a square that is up', () =>
    expect(eventsOf(play(deal, 1), 'speed')[0]).toEqual({
      type: 'turned-back',
      seat: 0,
      squares: [1],
    }));

  it('waits for a run of Wilds or a Take to be played out', () => {
    expect(refusalOf(play(deal, 7, 8), 'speed')).toBe(CANNOT_START);
    expect(refusalOf(play(deal, 1, 2, 'pass', 9, 10, 'use'), 'speed')).toBe(CANNOT_START);
  });

  it('cannot be started again, to let a seat back in', () =>
    expect(refusalOf(play(running, 'buzz 1', 'wrong'), 'speed')).toBe(CANNOT_START));

  it('belongs to the 1987 rules alone', () => {
    expect(refusalOf(play(dealOf(TIDY)), 'speed')).toBe(CANNOT_START);
    expect(refusalOf(play(dealOf(TIDY_1973, 2, '1973')), 'speed')).toBe(CANNOT_START);
  });

  it('that is a whole game opens nothing until it is started', () =>
    expect(refusalOf(play({ ...deal, speed: true }), 'tick')).toBe('not-now'));

  it('opens the closed squares in order', () =>
    expect(play(running, 'tick', 'tick', 'tick').matched).toEqual([3, 4, 1, 2, 5]));

  it('takes no call', () => expect(refusalOf(running, 1)).toBe('not-now'));

  it('takes no guess without a buzz', () => expect(refusalOf(running, 'right')).toBe('buzz-first'));

  it('stops for the first buzz', () => {
    expect(refusalOf(play(running, 'buzz 2'), 'tick')).toBe('not-now');
    expect(refusalOf(play(running, 'buzz 2'), 'buzz 1')).toBe('not-now');
  });

  it('is won by a right answer', () =>
    expect(resultOf(play(running, 'buzz 2', 'right'))!.winner).toBe(2));

  it('lets the winner keep their rack', () =>
    expect(racksOf(play(running, 'buzz 0', 'right'))).toEqual(['B', '', '']));

  for (const failure of ['wrong', 'pass']) {
    it(`shuts a seat out after “${failure}”, and runs on`, () =>
      expect(publicView(play(running, 'buzz 2', failure)).speed).toEqual({
        wall: 'running',
        shutOut: [2],
      }));
  }

  it('refuses the buzz of a seat that is shut out', () =>
    expect(refusalOf(play(running, 'buzz 2', 'wrong'), 'buzz 2')).toBe('not-now'));

  it('gives a close answer one more try, and no third', () => {
    expect(resultOf(play(running, 'buzz 2', 'close', 'right'))!.winner).toBe(2);
    expect(publicView(play(running, 'buzz 2', 'close', 'close')).speed?.shutOut).toEqual([2]);
  });

  it('is a draw once everyone is shut out', () => {
    const oneLeft = play(running, 'buzz 2', 'wrong', 'buzz 0', 'wrong');
    expect(outcomeOf(oneLeft)).toBeNull();
    expect(outcomeOf(play(oneLeft, 'buzz 1', 'wrong'))).toBe('draw');
  });

  it('is a draw one tick after the last square', () => {
    const allOpen = play(running, ...Array(8).fill('tick'));
    expect(resultOf(play(allOpen, 'buzz 1', 'right'))!.winner).toBe(1);
    expect(outcomeOf(play(allOpen, 'tick'))).toBe('draw');
  });

  describe('played solo', () => {
    const solo = play(dealOf('AABB', 1, '1987'), 'speed', 'tick', 'tick');

    it('counts a turn a square', () => expect(solo.turnsTaken).toBe(2));

    it('says why there is no hint', () =>
      expect(publicView(solo).hintNote).toEqual({ refused: 'no-hint-in-speed-round' }));
  });
});
