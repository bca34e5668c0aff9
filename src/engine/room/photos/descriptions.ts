// A photo's description is written for its author's eyes, and often names its answer.
import { Pack } from '../../packs/pack';
import { readRebus } from '../../rebus/notation';
import { plainWords } from '../../rebus/words';

const WORD = /[\p{L}\p{M}\p{N}]+/gu;
/** In a longer answer, these tell nothing. */
const SLIGHT = /^([a-z]{1,2}|the|and)$/;
/** So short that it is inside many words by chance. Not so in a script that has no spaces. */
const SHORT = /^[a-z\d]{1,3}$/;

/** With a gap for each word of an answer that the photo stands for. Empty if nothing else is left. */
export function withoutAnswers(description: string, photo: string, pack?: Pack): string {
  const secrets = (pack?.puzzles ?? [])
    .filter(({ rebus }) => rebus.includes(photo))
    .flatMap(({ answer, accepted, rebus }) => [
      answer,
      ...accepted,
      ...readRebus(rebus).flatMap((clue) => (clue.photo === photo ? clue.text : [])),
    ])
    .map(wordsIn)
    .flatMap((words) => (words.length > 1 ? words.filter((word) => !SLIGHT.test(word)) : words));
  const givesAway = (word: string): boolean =>
    secrets.some((secret) =>
      SHORT.test(secret) ? [secret, `${secret}s`].includes(word) : word.includes(secret),
    );
  const left = description.replace(WORD, (word) => (wordsIn(word).some(givesAway) ? '…' : word));
  return wordsIn(left).length ? left : '';
}

/** “Bob’s” holds “Bob”. */
function wordsIn(text: string): string[] {
  return (text.match(WORD) ?? []).flatMap((word) => plainWords(word));
}
