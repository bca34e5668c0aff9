import { PeopleView, RoomUpdate } from '../../engine/room/room-view';
import { ANN, BOB, CY, SCREEN, people } from '../../testing/rooms';
import { noticeFor } from './notices';

describe('a room’s notice', () => {
  const annAway = people({ id: ANN, present: false });

  function notice(room: PeopleView, me: number, game: object = {}, more: object = {}) {
    const update = { move: 7, pause: null, bonus: null, game: { turn: 0, ...game }, ...more };
    return noticeFor(update as RoomUpdate, room, room.members[me], me === SCREEN);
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
    expect(notice(annAway, BOB, { speed: { wall: 'running' } })).toBeNull();
  });

  it('is absent once the game is over', () => {
    expect(notice(annAway, BOB, { outcome: 'won' })).toBeNull();
  });

  it('does not wait for someone who has left the seat', () => {
    const left = people({ id: ANN, present: false, place: 'watcher' });
    expect(notice(left, BOB)?.text).toBe('Ann left the game.');
  });

  describe('with the computer in Ann’s seat', () => {
    const [ann, bob] = people().seats;
    const handed: PeopleView = { ...people(), seats: [{ ...ann, computer: 'fair' }, bob] };

    it('offers her the seat back', () => {
      expect(notice(handed, ANN)?.offers?.[0].label).toBe('Take my seat back');
    });

    it('leaves the end of the game clear', () => {
      expect(notice(handed, ANN, { outcome: 'won' })).toBeNull();
    });

    it('lets the others go on past her bonus round', () => {
      const bonus = { view: { outcome: null } };
      expect(notice(handed, BOB, { outcome: 'won' }, { bonus })?.offers?.[0].label).toBe(
        'Go on without them',
      );
    });
  });

  it('offers to go on past the bonus round of a winner who has gone', () => {
    const shown = notice(annAway, BOB, { outcome: 'won' }, { bonus: { view: { outcome: null } } });
    expect(shown?.offers?.map(({ request }) => request)).toEqual([{ type: 'next', after: 7 }]);
  });
});
