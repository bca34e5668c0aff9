/** What the engine has to say, with any parameters: a refusal, or a remark that refuses nothing. */
type Coded = { readonly refused: string } | { readonly code: string };
type CodeOf<Said> = Said[Extract<keyof Said, 'refused' | 'code'>] & string;

/** A whole sentence for every code, so that the compiler asks for the words of a new one. */
export type Words<Said extends Coded> = {
  readonly [One in Said as CodeOf<One>]: string | ((said: One) => string);
};

export function say<Said extends Coded>(words: Words<Said>, said: NoInfer<Said>): string {
  const table = words as Readonly<Record<string, string | ((said: Said) => string)>>;
  const sentence = table['refused' in said ? said.refused : said.code];
  return typeof sentence === 'function' ? sentence(said) : sentence;
}

/** "$1,250" or "3¢"; cents show only when there are some. */
export function formatMoney(cents: number): string {
  // The first board shows only this, and starting Intl takes a slow phone a quarter of a second.
  if (cents === 0) return '$0';
  if (cents > 0 && cents < 100) return `${cents}¢`;
  const minimumFractionDigits = cents % 100 ? 2 : 0;
  return (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    minimumFractionDigits,
  });
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${new Intl.PluralRules('en-US').select(count) === 'one' ? noun : plural}`;
}

const COUNT_WORDS = ['no', 'one', 'two', 'three', 'four', 'five'];

export function inWords(count: number): string {
  return COUNT_WORDS[count] ?? String(count);
}

/** "Ann, Bob and Cy". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

/** A solo turn ends with a miss, so a perfect game takes none. */
export function turnsTaken(count: number): string {
  return count === 0 ? 'no misses' : counted(count, 'turn');
}

/** The blocks of Unicode that are set aside for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(text);
}

/** Keeps a user's text from reordering the sentence round it, as `<bdi>` does in a template. */
export function isolated(text: string): string {
  // A control of its own could close the isolate early.
  const plain = text.replace(/\p{Bidi_Control}/gu, '');
  return isRightToLeft(plain) ? `\u2068${plain}\u2069` : plain;
}
