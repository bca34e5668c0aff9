import { seededRandom } from '../../engine/random';
import { pickUnseen } from './puzzle-choice';

describe('pickUnseen', () => {
  it('repeats no puzzle until all have been seen, and then starts with the stalest', () => {
    const ids = Array.from({ length: 40 }, (_, id) => `${id}`);
    const random = seededRandom(1);
    const seen = ['gone'];
    for (let game = 0; game < 40; game++) seen.push(pickUnseen(ids, seen, random));
    expect(new Set(seen).size).toBe(41);
    expect(seen.slice(1, 5)).toContain(pickUnseen(ids, seen, random));
  });
});
