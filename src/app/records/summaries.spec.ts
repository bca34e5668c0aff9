import { CARS } from '../../engine/rounds/car/cars';
import { loggedGame } from '../../testing/logged-game';
import { playerRecords, rivalries, shelves, soloHistories, solvedPuzzles } from './summaries';

describe('the summaries', () => {
  it('total a name however it is capitalized, and take bests only from its wins', () => {
    const [ann, bob] = playerRecords([
      loggedGame(['Bob', 'ANN'], 1, { closed: 20, turns: 1 }),
      loggedGame(['ann'], 0, { turns: 7, hints: 2 }),
      loggedGame(['ann'], 0, { turns: 7, hints: 1 }),
      loggedGame(['ann'], 0, { turns: 8 }),
      loggedGame(['Ann'], null, { turns: 0, closed: 30 }),
    ]);
    expect(ann).toEqual({
      name: 'Ann',
      played: 5,
      won: 4,
      cents: 400_00,
      matches: 0,
      cars: [],
      bests: [{ rules: '1958', mostClosed: 20, bestSolo: { turns: 7, hints: 1 } }],
    });
    expect(bob).toEqual({
      name: 'Bob',
      played: 1,
      won: 0,
      cents: 0,
      matches: 0,
      cars: [],
      bests: [],
    });
  });

  it('give a match and its car to the winner', () => {
    const [bob, ann] = playerRecords([
      loggedGame(['Ann', 'Bob'], 1, { wonMatch: true, carCents: CARS.limo.cents }),
      loggedGame(['Ann', 'Bob'], 1, { wonMatch: true }),
    ]);
    expect([bob.matches, ann.matches]).toEqual([2, 0]);
    expect([bob.cars, ann.cars]).toEqual([['limo'], []]);
  });

  it('pair two names in either seat, the one ahead first', () => {
    const log = [
      loggedGame(['ann', 'Bob'], 1),
      loggedGame(['Bob', 'Ann'], 0),
      loggedGame(['Bob', 'Ann'], null),
      loggedGame(['Ann'], 0),
    ];
    expect(rivalries(log)).toEqual([
      {
        played: 3,
        unsolved: 1,
        sides: [
          { name: 'Bob', wins: 2 },
          { name: 'Ann', wins: 0 },
        ],
      },
    ]);
  });

  it('credit a win in any seat, and pair every two names at a larger table', () => {
    const log = [loggedGame(['Ann', 'Bob', 'Cy'], 2)];
    expect(playerRecords(log)[0]).toEqual(jasmine.objectContaining({ name: 'Cy', won: 1 }));
    expect(
      rivalries(log).map(({ sides }) => sides.map(({ name, wins }) => `${name} ${wins}`)),
    ).toEqual([
      ['Cy 1', 'Ann 0'],
      ['Cy 1', 'Bob 0'],
      ['Ann 0', 'Bob 0'],
    ]);
    expect(rivalries(log)[2].unsolved).toBe(0);
  });

  it('keep solo games in order, with the latest player first', () => {
    const log = [['Ann'], ['Bob'], ['ann'], ['Bob', 'Ann']].map((names, turns) =>
      loggedGame(names, 0, { turns }),
    );
    expect(soloHistories(log).map((games) => games.map(({ turns }) => turns))).toEqual([
      [0, 2],
      [1],
    ]);
  });

  it('count a library puzzle once, and as solved only by a person', () => {
    const catalogue = ['Food', 'Food', 'Places', 'Places'].map((category, id) => ({
      id: String(id),
      category,
      difficulty: 'easy' as const,
      forChildren: false,
    }));
    const solved = solvedPuzzles([
      loggedGame(['Ann'], 0, { puzzle: '0' }),
      loggedGame(['Ann', 'Bob'], 1, { puzzle: '0' }),
      loggedGame(['Ann', 'Bob', 'Cy'], 2, { puzzle: '3' }),
      loggedGame(['Ann', 'Bob', 'Computer (fair)'], 2, { puzzle: '1' }),
      loggedGame(['Ann'], 0, { puzzle: 'own-1' }),
      loggedGame(['Ann', 'Computer (easy)'], 1, { puzzle: '2' }),
    ]);
    expect(shelves(catalogue, solved)).toEqual([
      { name: 'Food', total: 2, solved: ['0'] },
      { name: 'Places', total: 2, solved: ['3'] },
    ]);
  });
});
