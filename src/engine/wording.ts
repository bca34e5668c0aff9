/** "$1,250" or "3¢"; cents show only when there are some. */
export function formatMoney(cents: number): string {
  if (cents > 0 && cents < 100) return `${cents}¢`;
  const dollars = String(Math.floor(cents / 100)).replace(/\B(?=(\d{3})+$)/g, ',');
  return `$${dollars}${cents % 100 ? `.${String(cents % 100).padStart(2, '0')}` : ''}`;
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Keeps a user's right-to-left text from reordering the sentence around it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\u200f\u202a-\u202e\ufb1d-\ufeff]/.test(text)
    ? `\u2068${text}\u2069`
    : text;
}
