import { loggedGame } from '../../../testing/logged-game';
import sample from '../../../testing/stored/backup-1.json';
import { SavedGame } from '../saved-game';
import { mergeGames, mergeLog, union } from './merges';

describe('merging', () => {
  it('orders two logs by time, and keeps a car won on either side', () => {
    const late = loggedGame(['Ann'], 0, { id: 'late', at: 2 });
    const early = loggedGame(['Ann'], 0, { id: 'early', at: 1 });
    const withCar = { ...late, players: [{ name: 'Ann', cents: 9000_00 }] };
    expect(mergeLog([late], [early, withCar])).toEqual([early, withCar]);
    expect(mergeLog([withCar], [late])).toEqual([withCar]);
  });

  it('takes a saved game that went further, but never one that went another way', () => {
    const game = sample.stored.games.data[0] as SavedGame;
    const begun = { ...game, actions: game.actions.slice(0, 1) };
    const other: SavedGame = { ...game, actions: [{ type: 'call', square: 1 }] };
    expect(mergeGames([begun], [game])).toEqual([game]);
    expect(mergeGames([game], [begun])).toEqual([game]);
    expect(mergeGames([other], [game])).toEqual([other]);
    expect(mergeGames([begun], [{ ...game, id: 'same link' }])).toEqual([begun]);
  });

  it('unites what was seen', () => {
    expect(union(['2', '1'], ['1', '3', '3'])).toEqual(['3', '2', '1']);
  });
});
