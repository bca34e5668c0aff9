import { range } from '../../../engine/numbers';
import { namesOnWall } from './name-wall.component';

describe('the wall of names', () => {
  it('fills in order of arrival, and leaves the rest closed', () => {
    expect(namesOnWall(['Ann', 'Bob'], 4)).toEqual(['Ann', 'Bob', null, null]);
  });

  it('gives a newcomer to a full wall the oldest tile, and moves no other name', () => {
    expect(namesOnWall(['Ann', 'Bob', 'Cy', 'Di', 'Ed'], 4)).toEqual(['Ed', 'Bob', 'Cy', 'Di']);
  });

  it('shows the latest of 500', () => {
    expect(namesOnWall(range(500), 3)).toEqual([498, 499, 497]);
  });
});
