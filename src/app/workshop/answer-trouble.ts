import { plainWords } from '../../engine/rebus/words';

/** Why nobody could type this as an answer, or ''. */
export function answerTrouble(answer: string): string {
  return plainWords(answer).length ? '' : 'Type an answer, with a letter or a digit in it.';
}
