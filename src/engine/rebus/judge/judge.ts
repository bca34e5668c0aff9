import { Puzzle } from '../puzzle';
import { plainWords, readings, withoutApostrophes } from '../words';
import { contractions, homophones, longForms } from './equivalents';
import { isSlip } from './slips';

export type Solution = Pick<Puzzle, 'answer' | 'accepted' | 'nearWords'>;

const ARTICLES = ['the', 'a', 'an'];
const MAX_SLIPS = 2;
const MAX_READINGS = 64;

export function isRightAnswer(solution: Solution, guess: string): boolean {
  const guesses = waysToRead(guess);
  return [solution.answer, ...solution.accepted].flatMap(waysToRead).some((answer) => {
    const key = ARTICLES.includes(answer[0]) && answer.length > 1 ? answer.slice(1) : answer;
    return key.length > 0 && guesses.some((words) => spells(key, words, solution.nearWords));
  });
}

function waysToRead(text: string): string[][] {
  return plainWords(text).reduce<string[][]>(
    (ways, word) =>
      ways.flatMap((way) => readings(word).map((next) => [...way, ...next])).slice(0, MAX_READINGS),
    [[]],
  );
}

/** Walks the answer word by word along the guess's letters, so that spacing does not count. */
function spells(answer: string[], guess: string[], nearWords: readonly string[]): boolean {
  const typed = guess.map(withoutApostrophes).join('');
  const breaks = guess.map((_, index) => withoutApostrophes(guess.slice(0, index).join('')).length);
  const tried = new Set<string>();

  const walk = (index: number, at: number, slips: number): boolean => {
    if (index === answer.length) return at === typed.length;
    const place = [index, at, slips].join();
    if (tried.has(place)) return false;
    tried.add(place);

    const fits = (forms: readonly string[], words: number): boolean =>
      forms
        .flatMap((form) => homophones(withoutApostrophes(form)))
        .some((form) => typed.startsWith(form, at) && walk(index + words, at + form.length, slips));
    if (fits([answer[index], ...longForms(answer[index])], 1)) return true;
    if (fits(contractions(answer[index], answer[index + 1]), 2)) return true;

    const word = withoutApostrophes(answer[index]);
    return (
      slips < MAX_SLIPS &&
      [-1, 0, 1].some((extra) => {
        const end = at + word.length + extra;
        const attempt = typed.slice(at, end);
        const isOneWord = !breaks.some((start) => start > at && start < end);
        // "Horse sand" is not "horse and" mistyped: a slip stays inside the word as it was typed.
        const isWhole =
          guess.length < answer.length || breaks.includes(end) || end === typed.length;
        const forgiven =
          isOneWord && isWhole && isSlip(attempt, word) && !nearWords.includes(attempt);
        return forgiven && walk(index + 1, end, slips + 1);
      })
    );
  };

  // "Apart of it" does not begin with an article, but a guess typed with no spaces may.
  const starts = ARTICLES.filter((article) =>
    guess.length === 1 || article === 'the' ? typed.startsWith(article) : guess[0] === article,
  );
  return ['', ...starts].some((article) => walk(0, article.length, 0));
}
