import { PrizeFault } from './files/remarks';
import { LIMITS, PRIZE, PackPrize, faultIn } from './pack';
import { AtLine, byLine, tidy } from './files/unchecked-pack';

export const DEFAULT_CENTS = 100_00;

// "1.250" alone fits none of these: it is a thousand in one country and one in another.
const AMOUNTS = [
  /^(\d*|\d{1,3}(?:[, '’]\d{3})+)(?:\.(\d\d?))?$/,
  /^(\d+|\d{1,3}(?:[. ]\d{3})+),(\d\d?)$/,
];

const SIGN = String.raw`(?:(?:\bUS)?[$£€¥₹]|\bUSD)`;
const UNIT = String.raw`(?:[$£€¥₹]|(?:USD|dollars?|euros?|bucks)\b)`;
const CURRENCY_AT_EITHER_END = new RegExp(`^${SIGN} ?| ?${UNIT}$`, 'gi');

/** Cents from "$1,250.50", "250", "2,50 €" or "3¢"; the default from nothing. */
export function readCents(value: string): number | null {
  const text = tidy(value.normalize('NFKC'));
  if (!text) return DEFAULT_CENTS;
  // A spreadsheet writes a number so when its column is narrow.
  if (/^\d(?:\.\d+)?E[+-]\d\d?$/i.test(text)) return Math.round(Number(text) * 100);
  if (/^\d+ ?(?:¢|cents)$/i.test(text)) return parseInt(text, 10);
  const amount = text.replace(CURRENCY_AT_EITHER_END, '');
  const parts = AMOUNTS.map((form) => form.exec(amount)).find(Boolean);
  if (!amount || !parts) return null;
  return Number(parts[1].replace(/\D/g, '')) * 100 + Number((parts[2] ?? '').padEnd(2, '0'));
}

/** No two prizes in a pack may share this. */
export function prizeKey({ name }: PackPrize): string {
  return name.toLowerCase();
}

export function checkPrizes(unchecked: readonly AtLine<PackPrize>[]): {
  prizes: AtLine<PackPrize>[];
  problems: AtLine<PrizeFault>[];
} {
  const prizes: AtLine<PackPrize>[] = [];
  const problems: AtLine<PrizeFault>[] = [];
  const lines = new Map<string, number>();
  for (const { line, ...prize } of unchecked) {
    const key = prizeKey(prize);
    const first = lines.get(key);
    const fault: PrizeFault | null = first
      ? { refused: 'repeated-prize', name: prize.name, first }
      : faultIn(PRIZE, prize);
    if (fault) {
      problems.push({ line, ...fault });
    } else {
      lines.set(key, line);
      prizes.push({ line, ...prize });
    }
  }
  return { prizes, problems };
}

// A value needs its currency, or a spreadsheet's tab, so that "Route 66" stays a name. A scale such
// as "k" is taken with the sum, so that "$5k" is refused and not read as $5.
const NUMBER = String.raw`\.?\d(?:[\d.,'’]*\d)?(?: \d{3}\b(?:[.,]\d+)?)*`;
const SCALE = String.raw`(?:[km]| ?(?:thousand|grand|[mb]illion))\b`;
const SUM =
  String.raw`(?:(?<![^\s(\[])-)?(?:${SIGN} ?-?${NUMBER}(?:${SCALE})?` +
  String.raw`|(?<![\d.,])\.?\d(?:[\d.,'’]*\d)?(?:${SCALE})? ?(?:${UNIT}|¢|cents\b)(?! ?\d))`;
const ANY_SUM = new RegExp(SUM, 'gi');
const CLOSING_SUM = new RegExp(
  String.raw`(?:,? ?| [-–—=] |[:=–—] ?|-(?<=\S-))` +
    String.raw`(?:[(\[] ?(?:(?:worth|value):? )?(${SUM}) ?[)\]]|(${SUM}))[.!,;]?$`,
  'i',
);
const TABBED_VALUE = /\t([\d.,]+)$/;
const LONGEST_LINE = 200;

/** A prize as people write it: "Sticker ($5)", "Pony - $1,250", "$20 gift card" or just a name. */
export function readPrize(entry: string): PackPrize | PrizeFault {
  // Far too long for a name, which the check of the prize says.
  if (entry.length > LONGEST_LINE) return { name: entry, cents: DEFAULT_CENTS };
  const closing = CLOSING_SUM.exec(entry);
  const [value = '', another] = closing ? [closing[1] ?? closing[2]] : (entry.match(ANY_SUM) ?? []);
  if (another) return { refused: 'two-sums', text: entry };
  // A sum alone is a cash prize, and its own name.
  return valuedPrize(entry.slice(0, closing?.index) || entry, value);
}

export function valuedPrize(name: string, value: string): PackPrize | PrizeFault {
  const cents = readCents(value);
  return cents === null ? { refused: 'unclear-value', text: value } : { name, cents };
}

/** One prize a line, which may end in its value: "No homework $250". */
export function readPrizeList(text: string): {
  prizes: PackPrize[];
  problems: AtLine<PrizeFault>[];
} {
  const unchecked: AtLine<PackPrize>[] = [];
  const unread: AtLine<PrizeFault>[] = [];
  for (const [index, typed] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const entry = tidy(typed.trim().replace(TABBED_VALUE, ' $$$1'));
    if (!entry) continue;
    if (unchecked.length === LIMITS.prizes) {
      unread.push({ line, refused: 'many-prizes' });
      break;
    }
    const prize = readPrize(entry);
    if ('refused' in prize) unread.push({ line, ...prize });
    else unchecked.push({ line, ...prize });
  }
  const { prizes, problems } = checkPrizes(unchecked);
  return {
    prizes: prizes.map(({ name, cents }) => ({ name, cents })),
    problems: byLine([...unread, ...problems]),
  };
}

/** A typed list has no photos. Each prize keeps its namesake's or, if it was renamed, its line's. */
export function withPhotosKept(
  typed: readonly PackPrize[],
  held: readonly PackPrize[],
): PackPrize[] {
  return typed.map((prize, line) => {
    const isRenamed = typed.length === held.length && !namesake(held[line], typed);
    const photo = (namesake(prize, held) ?? (isRenamed ? held[line] : undefined))?.photo;
    return { ...prize, ...(photo && { photo }) };
  });
}

/**
 * Makes the edit that turned `before` into `after` on a list that may have changed meanwhile. Where
 * both changed one prize, the edit wins.
 */
export function withPrizeEdit(
  current: readonly PackPrize[],
  before: readonly PackPrize[],
  after: readonly PackPrize[],
): PackPrize[] {
  const edited = after.flatMap((prize) => {
    const old = namesake(prize, before);
    const untouched =
      old?.name === prize.name && old.cents === prize.cents && old.photo === prize.photo;
    return untouched ? (namesake(prize, current) ?? []) : prize;
  });
  const addedMeanwhile = current.filter((prize) => !namesake(prize, [...before, ...after]));
  return [...edited, ...addedMeanwhile];
}

function namesake(prize: PackPrize, list: readonly PackPrize[]): PackPrize | undefined {
  return list.find((other) => prizeKey(other) === prizeKey(prize));
}
