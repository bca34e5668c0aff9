import { openGame } from '../../../engine/rounds/wall/referee';
import { outcomeOf } from '../../../engine/rounds/wall/state';
import earlier from '../../../testing/stored/backup-games-2.json';
import sample from '../../../testing/stored/backup-games-3.json';
import latest from '../../../testing/stored/games-4.json';
import { Contents, openStored } from '../storage/stored-format';
import { SAVED_GAMES, SavedGame, stateOf } from './saved-show';

const gamesIn = (stored: unknown) =>
  (openStored(SAVED_GAMES, stored) as Contents).value as readonly SavedGame[];

describe('version 3 of the saved games', () => {
  const [of1973, of1987, hosted] = gamesIn(sample.stored.games);

  it('replays a won 1973 game', () => {
    expect(outcomeOf(stateOf(of1973))).toBe('won');
  });

  it('replays a 1987 speed round to the buzz', () => {
    expect(stateOf(of1987).phase).toEqual({ tag: 'speed', wall: 'stopped', shutOut: [0] });
  });

  it('replays a hosted game without the verdict that was undone', () => {
    expect(outcomeOf(stateOf(hosted))).toBeNull();
    expect(stateOf(hosted).matched.length).toBe(4);
  });

  it('gives the computer of a version 2 save the second seat', () => {
    const game = earlier.stored.games.data.find(({ link }) => link.players.length === 2)!;
    const link = { players: ['Ann', 'Computer'] };
    const data = [{ ...game, link: { ...link, computer: 'fair' } }];
    const [migrated] = gamesIn({ version: 2, data });
    expect(migrated.link).toEqual({ ...link, computers: [null, 'fair'] });
    expect<unknown>(migrated.actions).toEqual(game.actions);
  });
});

describe('version 4 of the saved games', () => {
  it('tells a turn that ran out of time from one that was skipped', () => {
    const [{ deal, actions }] = gamesIn(latest);
    const { history } = openGame(deal, actions);
    expect(history.flatMap((event) => (event.type === 'passed' ? event.why : []))).toEqual([
      'timed-out',
      'skipped',
    ]);
  });
});
