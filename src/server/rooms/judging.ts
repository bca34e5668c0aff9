import { Judge } from '../../engine/rebus/puzzle';
import { Studio } from '../../engine/room/studio';
import { pacedResult } from './paced';

/**
 * The engine wants a verdict at once, and the hardest guess takes long enough to hold other rooms
 * up. So `rehearse` is run to learn what it will ask, and that is judged beforehand, in slices.
 */
export async function withVerdictReady(
  studio: Studio,
  rehearse: (studio: Studio) => unknown,
): Promise<Studio> {
  const questions: Parameters<Judge>[] = [];
  rehearse({
    ...studio,
    judge: (...question) => {
      questions.push(question);
      return 'wrong';
    },
  });
  if (questions.length === 0) return studio;
  const [[asked, guessed]] = questions;
  const verdict = await pacedResult(studio.pausingJudge(asked, guessed));
  return {
    ...studio,
    judge: (puzzle, text) =>
      puzzle === asked && text === guessed ? verdict : studio.judge(puzzle, text),
  };
}
