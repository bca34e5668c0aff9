import { FoldedCrowd } from '../../../../tools/rooms/folded-crowd';
import { range } from '../../numbers';
import { isRudeName } from '../../rebus/decency/rude-names';
import { peopleView } from '../people';
import { ROOM_LIMITS } from '../protocol';
import { isPlayer, wayIn } from './crowd-seating';
import { MADE_UP_NAMES, madeUpName } from './made-up-names';

const [ANN, BOB] = [1, 2];

const playersIn = ({ room }: FoldedCrowd) => room.members.filter(isPlayer);
const namesIn = (crowd: FoldedCrowd) => playersIn(crowd).map(({ name }) => name);
const sizesIn = (crowd: FoldedCrowd) =>
  crowd.room.teams.map((_, team) => playersIn(crowd).filter((one) => one.team === team).length);

describe('the way of play', () => {
  it('is Everyone plays from the fifth person on', () => {
    expect([4, 5].map((people) => wayIn(new FoldedCrowd(people).room))).toEqual([
      'turns',
      'everyone',
    ]);
  });

  it('does not count a host', () => {
    const crowd = new FoldedCrowd(5);
    crowd.ask({ type: 'place', member: ANN, place: 'host' });
    expect(wayIn(crowd.room)).toBe('turns');
  });

  it('is what the staff chose, however many come', () => {
    const crowd = new FoldedCrowd(4);
    crowd.ask({ type: 'set-up', changes: { way: 'turns' } });
    crowd.join('Fifth');
    expect(wayIn(crowd.room)).toBe('turns');
  });

  it('needs one player for Everyone plays', () => {
    expect(() => new FoldedCrowd(0).start()).toThrowError(/no-players/);
    expect(new FoldedCrowd(1).start().view.players).toBe(1);
  });
});

describe('someone whom the staff have told to watch', () => {
  function watching() {
    const crowd = new FoldedCrowd();
    crowd.ask({ type: 'watch', member: ANN, watches: true });
    return crowd;
  }

  it('is dealt into no round', () => {
    expect(watching().start().until('play').guess(ANN, 'Anything')).toBe('next-round');
  });

  it('cannot undo that by changing places', () => {
    const crowd = watching();
    crowd.ask({ type: 'place', member: ANN, place: 'watcher' }, ANN);
    expect(namesIn(crowd)).toEqual(['Bob', 'Cy']);
  });

  it('cannot undo that by leaving and joining again', () => {
    const crowd = watching();
    crowd.ask({ type: 'remove', member: ANN }, ANN);
    crowd.join('Ann');
    expect(namesIn(crowd)).toEqual(['Bob', 'Cy']);
  });
});

describe('teams', () => {
  const NAMES = ['Red', 'Blue', 'Green'];
  function teamed() {
    const crowd = new FoldedCrowd(8);
    crowd.ask({ type: 'teams', names: NAMES });
    return crowd;
  }

  it('are dealt evenly', () => {
    expect(sizesIn(teamed())).toEqual([3, 3, 2]);
  });

  it('take a newcomer on the smallest', () => {
    const crowd = teamed();
    crowd.join('Late');
    expect(sizesIn(crowd)).toEqual([3, 3, 3]);
  });

  it('can be renamed, but not to another’s name or to none', () => {
    const crowd = teamed();
    expect(crowd.ask({ type: 'team-name', team: 0, name: 'Blue' })).toBe('name-taken');
    expect(crowd.ask({ type: 'team-name', team: 0, name: ' ' })).toBe('blank-name');
    crowd.ask({ type: 'team-name', team: 0, name: ' Owls ' });
    expect(crowd.room.teams).toEqual(['Owls', 'Blue', 'Green']);
  });

  it('take nobody onto a team that is not there', () => {
    expect(teamed().ask({ type: 'team', member: ANN, team: 3 })).toBe('stale');
  });

  it('can be done away with', () => {
    const crowd = teamed();
    crowd.ask({ type: 'teams', names: [] });
    expect(playersIn(crowd).filter(({ team }) => team !== undefined)).toEqual([]);
  });

  it('cannot be dealt again during a show', () => {
    expect(teamed().start().ask({ type: 'teams', names: NAMES })).toBe('teams-settled');
  });
});

describe('made-up names', () => {
  function madeUp() {
    const crowd = new FoldedCrowd();
    crowd.ask({ type: 'made-up-names', on: true });
    return crowd;
  }

  it('differ for all who can ever join a room', () => {
    const names = range(ROOM_LIMITS.arrivals).map((member) => madeUpName(member, 77));
    expect(new Set(names).size).toBe(ROOM_LIMITS.arrivals);
  });

  it('are all decent', () => {
    expect(
      range(MADE_UP_NAMES)
        .map((seed) => madeUpName(0, seed))
        .filter(isRudeName),
    ).toEqual([]);
  });

  it('stand for everyone’s, a newcomer’s too, wherever names are shown', () => {
    const crowd = madeUp();
    crowd.join('Dinah');
    const people = peopleView(crowd.room, crowd.attendance);
    crowd.start().until('play').solve(1, 2, 4);
    const shown = [people, crowd.until('finale').view.quickest, crowd.until('standings').view];
    expect(crowd.view.standings!.top).toHaveSize(3);
    expect(JSON.stringify(shown)).not.toMatch(/Ann|Bob|Dinah/);
  });

  it('cannot be changed by their bearers', () => {
    expect(madeUp().ask({ type: 'rename', member: BOB, name: 'Rob' }, BOB)).toBe('names-made-up');
  });

  it('are not shed by leaving and joining again', () => {
    const crowd = madeUp();
    const names = namesIn(crowd);
    crowd.ask({ type: 'remove', member: BOB }, BOB);
    crowd.join('Rob', 'Bob');
    expect(namesIn(crowd)).toEqual(names);
  });

  it('keep people’s own names taken, and give them back', () => {
    const crowd = madeUp();
    expect(crowd.join('Ann', 'another phone')).toBe('name-taken');
    crowd.ask({ type: 'made-up-names', on: false });
    expect(namesIn(crowd)).toEqual(['Ann', 'Bob', 'Cy']);
  });
});
