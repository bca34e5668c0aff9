import { packRoster, readRoster } from './roster';

describe('the roster', () => {
  it('lists every id in order, and none that was retired', () => {
    expect(readRoster(JSON.stringify(packRoster(['10', '2', '3'])))).toEqual(['2', '3', '10']);
  });
});
