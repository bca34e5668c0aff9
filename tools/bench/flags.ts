// The flags that shorten a section for a trial.
export const FLAG = /^--(rooms|classes|seconds|finished|only)=/;

export function numbersFlag(name: string, usual: number[], least: number): number[] {
  const isFit = (word: string): boolean => /^\d+$/.test(word) && Number(word) >= least;
  return wordsIn(name, isFit, `a whole number from ${least} up`)?.map(Number) ?? usual;
}

/** Those that `--only` names, or else all. */
export function partsFlag<Part>(parts: Readonly<Record<string, Part>>): Part[] {
  const names = Object.keys(parts);
  const asked = wordsIn('only', (word) => names.includes(word), `some of ${names.join(', ')}`);
  return (asked ?? names).map((name) => parts[name]);
}

function wordsIn(
  name: string,
  isFit: (word: string) => boolean,
  wanted: string,
): string[] | undefined {
  const given = process.argv.find((word) => word.startsWith(`--${name}=`))?.split('=')[1];
  const words = given?.split(',');
  if (words && !words.every(isFit)) {
    console.error(`--${name} takes ${wanted}, not “${given}”.`);
    process.exit(2);
  }
  return words;
}
