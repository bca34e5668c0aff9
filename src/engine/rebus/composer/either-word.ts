/** "sack/hay". Initials, as in "AC/DC", are all said. */
const EITHER = /(?<![\p{L}'’])(?!\p{Lu}+\/\p{Lu}+(?!\p{L}))[\p{L}'’]+(?:\s*\/\s*[\p{L}'’]+)+/gu;
const MOST_CHOICES = 3;

/** What a rebus of an answer may draw: the first of each "either/or", then the second, and so on. */
export function phrasesToDraw(answer: string): string[] {
  const phrases = Array.from({ length: MOST_CHOICES }, (_, choice) =>
    answer.replace(EITHER, (words) => {
      const choices = words.split(/\s*\/\s*/);
      return choices[choice] ?? choices[0];
    }),
  );
  return [...new Set(phrases)];
}
