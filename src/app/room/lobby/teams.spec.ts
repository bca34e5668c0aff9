import { namesForTeams, teamsFor } from './teams.component';

describe('teams in one press', () => {
  it('offers from two to eight, by the size of the crowd', () => {
    expect([0, 3, 14, 30, 500].map(teamsFor)).toEqual([2, 2, 4, 5, 8]);
  });

  it('keeps the names that the staff gave when there are more teams', () => {
    expect(namesForTeams(3, ['Owls', 'Larks'])).toEqual(['Owls', 'Larks', 'Gold Stars']);
  });

  it('gives a new team no name that another has taken', () => {
    expect(namesForTeams(3, ['Gold Stars', 'Larks'])[2]).toBe('Red Hearts');
  });
});
