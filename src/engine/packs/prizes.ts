import { AtLine, Problem } from './draft';
import { PackPrize } from './pack';
import { PRIZE, faultIn } from './pack-schema';
import { quoted, tidy } from './text';

export const DEFAULT_CENTS = 100_00;

// "1.250" alone fits none of these: it is a thousand in one country and one in another.
const AMOUNTS = [
  /^(\d*|\d{1,3}(?:[, '’]\d{3})+)(?:\.(\d\d?))?$/,
  /^(\d+|\d{1,3}(?:[. ]\d{3})+),(\d\d?)$/,
];

/** Cents from "$1,250.50", "250", "2,50 €" or "3¢"; the default from nothing. */
export function readCents(value: string): number | null {
  const text = tidy(value);
  if (!text) return DEFAULT_CENTS;
  if (/^\d+ ?¢$/.test(text)) return parseInt(text, 10);
  const amount = text.replace(/^(?:[$£€]|USD) ?| ?(?:[$£€]|USD)$/g, '');
  const parts = AMOUNTS.map((form) => form.exec(amount)).find(Boolean);
  if (!amount || !parts) return null;
  return Number(parts[1].replace(/\D/g, '')) * 100 + Number((parts[2] ?? '').padEnd(2, '0'));
}

export function unreadableValue(value: string): string {
  return `${quoted(value)} is not a clear value. Write it like $1,250 or $2.50.`;
}

/** No two prizes in a pack may share this. */
export function prizeKey({ name }: PackPrize): string {
  return name.toLowerCase();
}

export function checkPrizes(drafts: readonly AtLine<PackPrize>[]): {
  prizes: PackPrize[];
  problems: Problem[];
} {
  const prizes: PackPrize[] = [];
  const problems: Problem[] = [];
  const lines = new Map<string, number>();
  for (const { line, ...prize } of drafts) {
    const key = prizeKey(prize);
    const message = lines.has(key)
      ? `The prize ${quoted(prize.name)} is already on line ${lines.get(key)}.`
      : faultIn(PRIZE, prize);
    if (message) {
      problems.push({ line, message });
    } else {
      lines.set(key, line);
      prizes.push(prize);
    }
  }
  return { prizes, problems };
}
