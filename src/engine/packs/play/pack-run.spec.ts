import { markOf, stillToPlay } from './pack-run';

const [A, B, C] = ['a', 'b', 'c'].map((name) => ({ answer: name, rebus: `"${name}"` }));

describe('the puzzles still to play', () => {
  const afterA = (...puzzles: (typeof A)[]) => stillToPlay(puzzles, [A], [B, C].map(markOf));

  it('follow the pack as it is now', () => {
    const added = { answer: 'd', rebus: '"d"' };
    expect(afterA(added, C, A)).toEqual([added, C]);
  });

  it('leave out a played puzzle whose answer or rebus was mended', () => {
    expect(afterA({ ...A, answer: 'Ay' }, B)).toEqual([B]);
    expect(afterA({ ...A, rebus: '[hay]' }, B)).toEqual([B]);
  });

  it('keep a second rebus for a played answer, even once the first is deleted', () => {
    const twin = { ...A, rebus: '[hay]' };
    expect(stillToPlay([twin, A], [A], [markOf(twin)])).toEqual([twin]);
    expect(stillToPlay([twin], [A], [markOf(twin)])).toEqual([twin]);
  });

  it('count an exact copy as a puzzle of its own', () => {
    expect(stillToPlay([A, A], [A], [markOf(A)])).toEqual([A]);
  });
});
