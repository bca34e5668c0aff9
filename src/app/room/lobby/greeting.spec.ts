import { ANN, BOB, SCREEN, people } from '../../../testing/rooms';
import { greetingFor } from './greeting';

describe('the lobby’s greeting', () => {
  const standingIn = { ...people({ id: SCREEN, present: false }), runner: ANN };

  it('tells a stand-in that the room is theirs to run', () => {
    expect(greetingFor(standingIn.members[ANN], standingIn)?.heading).toBe('You run the room');
  });

  it('tells the others whom they are waiting for', () => {
    expect(greetingFor(standingIn.members[BOB], standingIn)?.line).toBe(
      'The show begins when Ann is ready.',
    );
  });

  it('has words for an opener with no name', () => {
    expect(greetingFor(people().members[BOB], people())?.line).toBe(
      'The show begins when the opener is ready.',
    );
  });
});
