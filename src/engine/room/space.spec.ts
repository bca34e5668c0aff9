import { FoldedCrowd, packOf } from '../../../tools/rooms/folded-crowd';
import { MOST_PUZZLES } from '../show/crowd/running-order';
import { ROOM_LIMITS } from './protocol';
import { bytesIn } from './set-up';
import { isNearlyFull } from './space';

function withMoveBytes(crowd: FoldedCrowd, bytes: number) {
  const { room } = crowd;
  crowd.room = {
    ...room,
    bytes: room.bytes + bytes,
    moves: { ...room.moves, bytes: room.moves.bytes + bytes },
  };
  return crowd;
}

describe('the space of a room that everyone plays in', () => {
  for (const kind of ['reveal', 'race', 'final'] as const) {
    it(`lets a ${kind} in which it runs out be played out, and go to the podium`, () => {
      const crowd = new FoldedCrowd().start().until('card', kind);
      const { dealt } = withMoveBytes(crowd, ROOM_LIMITS.moveBytes).show;
      crowd.playOut(() => crowd.solve(1));
      expect(crowd.show.dealt).toBe(dealt);
      expect(crowd.report.people[0].results.at(-1)!.solved).not.toBeNull();
    });
  }

  it('starts no show that it might not finish', () => {
    const crowd = withMoveBytes(new FoldedCrowd(), ROOM_LIMITS.moveBytesToStart);
    expect(() => crowd.start()).toThrowError(/played-out/);
  });

  it('holds the longest show of a full room, though no two moves are stored together', () => {
    const crowd = new FoldedCrowd(ROOM_LIMITS.people).start({
      pack: packOf(MOST_PUZZLES),
      minutes: null,
    });
    expect(crowd.playOut()).toHaveSize(MOST_PUZZLES);
    expect(isNearlyFull(crowd.room)).toBe(false);
    // A call every two seconds of every round, and a few guesses.
    const alone = (move: unknown) =>
      bytesIn({ type: 'moves', moves: [[ROOM_LIMITS.people, move]], at: Date.now() });
    const guess = {
      type: 'guess',
      text: 'A guess of the usual length',
      seen: 10,
      verdict: 'wrong',
    };
    const inRound = 45 * alone(20) + 5 * alone(guess);
    expect(ROOM_LIMITS.people * MOST_PUZZLES * inRound).toBeLessThan(
      ROOM_LIMITS.moveBytes - ROOM_LIMITS.moveBytesToStart,
    );
  });
});
