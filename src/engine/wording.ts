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

/** Keeps a user's right-to-left text from reordering the sentence around it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufeff]/.test(text)
    ? `\u2068${text}\u2069`
    : text;
}
