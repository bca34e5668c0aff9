import { seededRandom } from '../shared/random';
import { pickUnseen } from './selection';

describe('pickUnseen', () => {
  it('repeats no puzzle until all have been seen, and then starts with the stalest', () => {
    const entries = Array.from({ length: 40 }, (_, id) => ({ id: `${id}` }));
    const random = seededRandom(1);
    const seen = ['gone'];
    for (let game = 0; game < 40; game++) seen.push(pickUnseen(entries, seen, random).id);
    expect(new Set(seen).size).toBe(41);
    expect(seen.slice(1, 5)).toContain(pickUnseen(entries, seen, random).id);
  });
});
