import { bests, mergeTwistBests } from './twist-bests';

describe('the bests of Twist', () => {
  const mine = { 'spin-1': { score: 100, seconds: 30 }, 'games-2': { score: 200, seconds: 90 } };
  const theirs = {
    'spin-1': { score: 98, seconds: 9 },
    'games-2': { score: 200, seconds: 65 },
    'classic-1': { score: 0, seconds: 5 },
  };

  it('merge by score, then time, in either order and any number of times', () => {
    const merged = mergeTwistBests(mine, theirs);
    expect(bests(merged)).toEqual([
      { label: 'Classic, level 1', value: '0 in 0:05' },
      { label: 'Games, level 2', value: '200 in 1:05' },
      { label: 'Spin, level 1', value: '100 in 0:30' },
    ]);
    expect(mergeTwistBests(theirs, mine)).toEqual(merged);
    expect(mergeTwistBests(merged, theirs)).toEqual(merged);
  });
});
