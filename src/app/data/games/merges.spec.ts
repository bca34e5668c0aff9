import { FRESH_TALLY } from '../../../engine/show/standings';
import { carRound } from '../../../testing/bonus-rounds';
import { TIDY, actionsOf, dealOf } from '../../../testing/deals';
import { loggedGame } from '../../../testing/logged-game';
import { savedGame } from '../../../testing/test-wall';
import { mergeSeen } from '../puzzle-choice';
import { mergeLog } from './game-log';
import { SavedGame } from './saved-show';
import { gamesLeftOut, mergeGames } from '../backup/merge-games';

describe('merging', () => {
  it('orders two logs by time, and keeps a car won on either side', () => {
    const late = loggedGame(['Ann'], 0, { id: 'late', at: 2 });
    const early = loggedGame(['Ann'], 0, { id: 'early', at: 1 });
    const withCar = { ...late, players: [{ name: 'Ann', cents: 9000_00 }] };
    expect(mergeLog([late], [early, withCar])).toEqual([early, withCar]);
    expect(mergeLog([withCar], [late])).toEqual([withCar]);
  });

  it('counts a day’s daily once, as it was first finished', () => {
    const daily = (id: string, at: number) => loggedGame(['Ann'], 0, { id: `daily-${id}`, at });
    const [first, again, next] = [
      daily('2027-01-15-a', 1),
      daily('2027-01-15-b', 2),
      daily('2027-01-16-a', 3),
    ];
    expect(mergeLog([again, next], [first])).toEqual([first, next]);
    expect(mergeLog([first], [again])).toEqual([first]);
  });

  describe('a won match', () => {
    const deal = dealOf(TIDY);
    const tallies = [{ ...FRESH_TALLY, matchWins: 1 }, FRESH_TALLY];
    const won = savedGame(
      deal,
      { match: true },
      { tallies, actions: actionsOf(deal, 11, 12, 'right') },
    );
    const opened = { ...won, bonus: carRound({ status: 'ready' }) };
    const played = { ...won, bonus: carRound({ timeLeft: 0 }) };

    it('takes a bonus round that was played over one that was only opened', () => {
      expect(mergeGames([opened], [played])).toEqual([played]);
    });

    it('keeps one that was played here, and misses nothing', () => {
      expect(gamesLeftOut(mergeGames([played], [opened]), [opened])).toBeNull();
      expect(mergeGames([played], [opened])).toEqual([played]);
    });
  });

  it('takes a saved game that went further, but never one that went another way', () => {
    const deal = dealOf(TIDY);
    const game = savedGame(deal, {}, { actions: actionsOf(deal, 11, 12) });
    const begun = { ...game, actions: game.actions.slice(0, 1) };
    const other: SavedGame = { ...game, actions: actionsOf(deal, 1) };
    expect(mergeGames([begun], [game])).toEqual([game]);
    expect(mergeGames([game], [begun])).toEqual([game]);
    expect(mergeGames([other], [game])).toEqual([other]);
    expect(mergeGames([begun], [{ ...game, id: 'same link' }])).toEqual([begun]);
  });

  it('takes a saved game in place of one that nobody has touched', () => {
    const deal = dealOf(TIDY);
    const game = savedGame(deal, {}, { actions: actionsOf(deal, 11, 12) });
    expect(mergeGames([savedGame(deal, {}, { id: 'just dealt' })], [game])).toEqual([game]);
  });

  describe('a show that was finished', () => {
    const inPlay = savedGame(dealOf(TIDY), {}, { gamesBefore: 2 });
    const over: SavedGame = { ...inPlay, endings: ['finished'] };
    const tieBreak = { ...inPlay, id: 'tie-break', tied: over };
    const playedOn: SavedGame = { ...inPlay, endings: ['finished', 'played-on'] };
    const inOrder = [inPlay, over, tieBreak, playedOn];
    const pairs = inOrder.flatMap((earlier, at) =>
      inOrder.slice(at + 1).map((later) => [earlier, later]),
    );

    it('takes the later of any two of its states', () => {
      const merged = pairs.map(([earlier, later]) => mergeGames([earlier], [later]));
      expect(merged).toEqual(pairs.map(([, later]) => [later]));
    });

    it('never goes back to the earlier', () => {
      const merged = pairs.map(([earlier, later]) => mergeGames([later], [earlier]));
      expect(merged).toEqual(pairs.map(([, later]) => [later]));
    });

    it('does not say that the earlier was left out', () => {
      expect(pairs.flatMap(([earlier, later]) => gamesLeftOut([later], [earlier]) ?? [])).toEqual(
        [],
      );
    });
  });

  it('unites what was seen', () => {
    expect(mergeSeen(['2', '1'], ['1', '3', '3'])).toEqual(['3', '2', '1']);
  });
});
