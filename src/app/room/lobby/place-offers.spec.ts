import { PeopleView } from '../../../engine/room/people';
import { ANN, ANNS_TURN, BOB, CY, SCREEN, people, standpoint } from '../../../testing/rooms';
import { mayRename, offersForPerson } from './place-offers';

describe('what may be done with a place', () => {
  function offers(by: number, person: number, inLobby = true, room: PeopleView = people()) {
    const from = standpoint(by, room, inLobby ? null : ANNS_TURN);
    return offersForPerson(room.members[person], from, 7).map(({ label }) => label);
  }

  it('lets the opener move a player, make them the host or remove them', () => {
    expect(offers(SCREEN, ANN)).toEqual([
      'Team up with Bob',
      'Be the host',
      'Only watch',
      'Remove from the room',
    ]);
  });

  it('lets a watcher take a seat or join a team, but not host', () => {
    expect(offers(CY, CY)).toEqual([
      'Take a seat',
      'Team up with Ann',
      'Team up with Bob',
      'Leave the room',
    ]);
  });

  it('gives a guest no say over another', () => {
    expect(offers(ANN, BOB)).toEqual([]);
  });

  it('lets a guest only leave once play has begun', () => {
    expect(offers(CY, CY, false)).toEqual(['Leave the room']);
  });

  it('lets the opener put a latecomer on a team, but not in a new seat', () => {
    expect(offers(SCREEN, CY, false).filter((label) => /seat|Team/.test(label))).toEqual([
      'Team up with Ann',
      'Team up with Bob',
    ]);
  });

  it('lets the opener give a latecomer the seat of someone who left it', () => {
    expect(offers(SCREEN, CY, false, people({ id: ANN, place: 'watcher' }))).toContain(
      'Take seat 1',
    );
  });

  it('lets the opener hand an idle player’s seat to the computer', () => {
    expect(offers(SCREEN, ANN, false)).toContain('Let the computer play');
  });

  it('lets the host move or remove a player', () => {
    expect(offers(CY, ANN, true, people({ id: CY, place: 'host' }))).toEqual([
      'Team up with Bob',
      'Only watch',
      'Remove from the room',
    ]);
  });

  it('gives the host no say over the opener', () => {
    expect(offers(CY, SCREEN, true, people({ id: CY, place: 'host' }))).toEqual([]);
  });

  it('gives a stand-in no say over another guest', () => {
    expect(offers(ANN, CY, false, { ...people(), standIn: ANN })).toEqual([]);
  });

  it('lets someone whom the staff have placed only leave', () => {
    expect(offers(ANN, ANN, true, people({ id: ANN, settled: true }))).toEqual(['Leave the room']);
  });

  it('offers no second host', () => {
    const hosted = people({ id: CY, place: 'host' });
    expect(offers(SCREEN, ANN, true, hosted)).not.toContain('Be the host');
  });

  describe('when everyone plays', () => {
    const crowd = (...changes: Parameters<typeof people>): PeopleView => ({
      ...people({ id: ANN, team: 0 }, ...changes),
      way: 'everyone',
      teams: ['Owls', 'Larks'],
      seats: [],
    });

    it('lets the staff move a player to another team, during the show too', () => {
      expect(offers(SCREEN, ANN, false, crowd())).toEqual([
        'Move to Larks',
        'Be the host',
        'Only watch',
        'Remove from the room',
      ]);
    });

    it('lets the staff bring a watcher back', () => {
      expect(offers(SCREEN, CY, true, crowd({ id: CY, watches: true }))).toContain('Play too');
    });

    it('lets a host go back to playing', () => {
      expect(offers(SCREEN, CY, true, crowd({ id: CY, place: 'host' }))).toContain('Stop hosting');
    });

    it('gives the host no say over an opener who plays', () => {
      const room = crowd({ id: SCREEN, name: 'Mo', team: 0 }, { id: CY, place: 'host' });
      expect(offers(CY, SCREEN, true, room)).toEqual([]);
    });

    it('lets a guest only leave', () => {
      expect(offers(ANN, ANN, true, crowd())).toEqual(['Leave the room']);
    });

    it('lets only the staff change a made-up name', () => {
      const room = { ...crowd(), madeUpNames: true };
      const mayChange = (by: number) => mayRename(room.members[ANN], standpoint(by, room));
      expect([SCREEN, ANN].filter(mayChange)).toEqual([SCREEN]);
    });
  });

  it('never removes the opener', () => {
    expect(offers(SCREEN, SCREEN).join()).not.toMatch(/Leave|Remove/);
  });
});
