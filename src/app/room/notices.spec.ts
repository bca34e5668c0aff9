import { PeopleView } from '../../engine/room/people';
import { Moment } from '../../engine/room/permissions';
import { RoomUpdate } from '../../engine/room/room-view';
import { ANN, ANNS_TURN, BOB, CY, SCREEN, people, standpoint } from '../../testing/rooms';
import { noticeFor } from './notices';

describe('a room’s notice', () => {
  const annAway = people({ id: ANN, present: false });

  function notice(room: PeopleView, me: number, moment: Partial<Moment> = {}, more: object = {}) {
    const update = { move: 7, pause: null, proposal: null, ...more };
    return noticeFor(update as RoomUpdate, standpoint(me, room, { ...ANNS_TURN, ...moment }));
  }

  it('is absent while the player in control is there', () => {
    expect(notice(people({ id: BOB, present: false }), ANN)).toBeNull();
  });

  it('offers a rival the skip of this very turn, and the computer', () => {
    expect(notice(annAway, BOB)?.offers?.map(({ request }) => request)).toEqual([
      { type: 'skip', after: 7 },
      { type: 'computer', seat: 0, level: 'fair' },
    ]);
  });

  it('tells a watcher who is away, and offers them nothing', () => {
    expect(notice(annAway, CY)).toEqual({ text: 'Waiting for Ann to come back.', offers: [] });
  });

  it('is absent while a host can call for whoever is away', () => {
    const hosted = people({ id: ANN, present: false }, { id: CY, place: 'host' });
    expect(notice(hosted, BOB)).toBeNull();
  });

  it('is absent while a speed round runs, which is nobody’s turn', () => {
    expect(
      notice(annAway, BOB, {}, { game: { kind: 'wall', speed: { wall: 'running' } } }),
    ).toBeNull();
  });

  it('is absent once the game is over', () => {
    expect(notice(annAway, BOB, { stage: 'over' })).toBeNull();
  });

  it('does not wait for someone who has left the seat', () => {
    const left = people({ id: ANN, present: false, place: 'watcher' });
    expect(notice(left, BOB)?.text).toBe('Nobody is in seat 1.');
  });

  describe('once Ann has asked to give up', () => {
    const asked = (me: number) =>
      notice(people(), me, {}, { proposal: { power: 'give-up', agreed: [ANN] } });
    const labels = (me: number) => asked(me)?.offers?.map(({ label }) => label);

    it('says who asked, and how many agree', () => {
      expect(asked(BOB)?.text).toBe('Ann asked to give up and see the answer. Agreed: 1 of 2.');
    });

    it('lets a rival agree or decline', () => {
      expect(labels(BOB)).toEqual(['Keep playing', 'Agree']);
    });

    it('lets her only take it back', () => {
      expect(labels(ANN)).toEqual(['Keep playing']);
    });

    it('lets the opener settle it', () => {
      expect(labels(SCREEN)).toEqual(['Keep playing', 'Do it']);
    });

    it('gives a watcher no vote', () => {
      expect(labels(CY)).toEqual([]);
    });
  });

  it('offers a stand-in the skip of a turn that has stood still', () => {
    const shown = notice({ ...people(), standIn: BOB }, BOB, { waited: true });
    expect(shown?.offers?.map(({ label }) => label)).toEqual(['Skip the turn']);
  });

  describe('with the computer in Ann’s seat', () => {
    const [ann, bob] = people().seats;
    const handed: PeopleView = { ...people(), seats: [{ ...ann, computer: 'fair' }, bob] };

    it('offers her the seat back', () => {
      expect(notice(handed, ANN)?.offers?.[0].label).toBe('Take my seat back');
    });

    it('leaves the end of the game clear', () => {
      expect(notice(handed, ANN, { stage: 'over' })).toBeNull();
    });

    it('lets the others go on past her bonus round', () => {
      expect(notice(handed, BOB, { stage: 'bonus' })?.offers?.[0].label).toBe('Go on without them');
    });
  });

  it('offers to go on past the bonus round of a winner who has gone', () => {
    const shown = notice(annAway, BOB, { stage: 'bonus' });
    expect(shown?.offers?.map(({ request }) => request)).toEqual([{ type: 'next', after: 7 }]);
  });
});
