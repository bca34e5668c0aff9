import assert from 'node:assert/strict';
import { test } from 'node:test';
import { entryForCrowdStart } from '../../../src/engine/room/crowd/crowd-dealing';
import { dueChange } from '../../../src/engine/room/due';
import { STALE } from '../../../src/engine/room/refusals';
import { ROOM_FORMAT } from '../../../src/engine/room/room';
import { DiskStore } from '../../../src/server/rooms/disk-store';
import { CROWDS_MOVES, MoveQueue } from '../../../src/server/rooms/move-queue';
import { RoomLog } from '../../../src/server/rooms/room-log';
import { scratchFolder } from '../../rooms/scratch';
import { libraryKit } from '../../rooms/server';

const [ANN, BOB] = [1, 2];

test('a right answer is judged once for all who type it, and only for its own puzzle', async (context) => {
  const store = new DiskStore(scratchFolder());
  context.after(() => store.close());
  const pausingJudge = context.mock.fn(libraryKit().pausingJudge);
  const kit = { ...libraryKit(), pausingJudge };
  const log = new RoomLog('CDFHJ', store, () => undefined);
  const queue = new MoveQueue(CROWDS_MOVES, log, kit, async (task) => Promise.resolve().then(task));
  const untilPlay = async () => {
    const attendance = { present: [ANN, BOB], unstaffed: false };
    while (log.room.crowd!.phase !== 'play') {
      await log.append((room) => dueChange(room, attendance, false, kit)?.change ?? STALE);
    }
  };
  const verdictOn = async (seat: number, text: string) => {
    const { dealt } = log.room.crowd!;
    await queue.make(seat, { type: 'move', dealt, after: 0, intent: { type: 'guess', text } });
    return log.room.crowd!.round!.state.attempts[seat]!.guesses[0].verdict;
  };
  await log.append(() => ({ type: 'opened', format: ROOM_FORMAT, key: 'TV' }));
  for (const name of ['Ann', 'Bob']) await log.append(() => ({ type: 'joined', key: name, name }));
  await log.append((room) => entryForCrowdStart(room, kit));
  await untilPlay();
  const { answer } = log.room.crowd!.round!.state.deal.puzzle;

  assert.equal(await verdictOn(ANN, answer), 'right');
  assert.equal(await verdictOn(BOB, answer), 'right');
  assert.equal(pausingJudge.mock.callCount(), 1);
  await untilPlay();
  assert.notEqual(await verdictOn(ANN, answer), 'right');
});
