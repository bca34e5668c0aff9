import { PeopleView } from '../../../engine/room/people';
import { ANN, BOB, CY, SCREEN, people } from '../../../testing/rooms';
import { greetingFor } from './greeting';

describe('the lobby’s greeting', () => {
  const line = (room: PeopleView, me = BOB) => greetingFor(room.members[me], room, false)?.line;

  it('tells a guest that the host will start the show', () => {
    expect(line(people({ id: CY, place: 'host' }))).toBe('The show begins when Cy is ready.');
  });

  it('tells someone with no seat that they are in, when everyone plays', () => {
    const room: PeopleView = { ...people(), way: 'everyone' };
    expect(greetingFor(room.members[CY], room, false)?.heading).toBe('You are in!');
  });

  it('tells a watcher their made-up name', () => {
    const room = { ...people({ id: CY, name: 'Brave Otter' }), madeUpNames: true };
    expect(greetingFor(room.members[CY], room, false)?.name).toBe('Brave Otter');
  });

  it('has words for an opener with no name', () => {
    expect(line(people())).toBe('The show begins when everyone is ready.');
  });

  it('gives no guest the room while the opener is away', () => {
    expect(line({ ...people({ id: SCREEN, present: false }), standIn: ANN }, ANN)).toBe(
      'Waiting for whoever runs the room to come back.',
    );
  });
});
