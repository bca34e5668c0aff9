import { Judge } from '../../engine/rebus/puzzle';
import { RoomKit } from '../../engine/room/kit';
import { pacedResult } from './paced';

/**
 * The engine wants a verdict at once, and the hardest guess takes long enough to hold other rooms
 * up. So `rehearse` is run to learn what it will ask, and that is judged beforehand, in slices.
 */
export async function withVerdictReady(
  kit: RoomKit,
  rehearse: (kit: RoomKit) => unknown,
): Promise<RoomKit> {
  const questions: Parameters<Judge>[] = [];
  const listener: Judge = (...question) => {
    questions.push(question);
    return 'wrong';
  };
  rehearse({ ...kit, judge: () => listener });
  if (questions.length === 0) return kit;
  const [[asked, guessed]] = questions;
  const verdict = await pacedResult(kit.pausingJudge(asked, guessed));
  const judge: Judge = (puzzle, text) =>
    puzzle === asked && text === guessed ? verdict : (kit.judge()?.(puzzle, text) ?? 'wrong');
  return { ...kit, judge: () => judge };
}
