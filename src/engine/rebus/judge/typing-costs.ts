const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const VOWELS = 'aeiouy';
const SPELLING_MIX_UPS = [VOWELS, 'csz', 'ckq', 'gj', 'dt', 'mn', 'bp', 'fv'];

/** How unlikely each mistake is. */
export const COST = {
  doubling: 3,
  vowel: 6,
  mixUp: 6,
  order: 6,
  nextKey: 8,
  letter: 9,
  otherKey: 12,
} as const;
/** A first letter more or less nearly always makes another word. */
const FIRST_LETTER = 5;
/** Stands for every cost beyond a limit. */
const TOO_MUCH = 1000;

/**
 * Measures spellings against one word: the cost of the cheapest mistakes that turn either into the
 * other. It works only near the diagonal of its table, stops once the limit is out of reach, and
 * keeps the rows for the letters that a spelling shares with the one before.
 */
export class Yardstick {
  /** A spelling within the limit is never more letters than this ahead or behind. */
  private readonly drift: number;
  private readonly gaps: number[] = [];
  /** After t letters, `rows[t][d]` is the cost against the word's first t + d - drift. */
  private readonly rows: number[][] = [];
  private readonly cheapest = [0];
  private spelling = '';
  private lettersMeasured = 0;

  constructor(
    private readonly word: string,
    private readonly limit: number,
  ) {
    this.drift = Math.floor(limit / COST.doubling);
    for (let at = 0; at < word.length; at++) this.gaps.push(gapCost(word, at));
    const first = this.row(0).fill(0, this.drift, this.drift + 1);
    for (let at = 0; at < Math.min(this.drift, word.length); at++)
      first[this.drift + at + 1] = first[this.drift + at] + this.gaps[at];
  }

  /** Infinity if it is over the limit. */
  costOf(spelling: string): number {
    const behind = this.word.length - spelling.length;
    if (Math.abs(behind) > this.drift || !this.mayBeginWith(spelling)) return Infinity;
    const cost = this.rows[spelling.length][behind + this.drift];
    return cost <= this.limit ? cost : Infinity;
  }

  /** False if no spelling within the limit begins so. */
  mayBeginWith(spelling: string): boolean {
    const most = Math.min(this.lettersMeasured, spelling.length);
    let count = 0;
    while (count < most && spelling.charCodeAt(count) === this.spelling.charCodeAt(count)) count++;
    this.spelling = spelling;
    while (count < spelling.length && this.isInReach(count)) this.measure(++count);
    this.lettersMeasured = count;
    return this.isInReach(count);
  }

  /** Two letters out of order pass over a row. */
  private isInReach(count: number): boolean {
    const { cheapest, limit } = this;
    return cheapest[count] <= limit || cheapest[count - 1] + COST.order <= limit;
  }

  private measure(count: number): void {
    const { word, spelling, drift, gaps } = this;
    const above = this.rows[count - 1];
    const row = this.row(count);
    const letter = spelling.charCodeAt(count - 1);
    const extra = gapCost(spelling, count - 1);
    let cheapest = TOO_MUCH;
    const last = Math.min(word.length, count + drift);
    for (let used = Math.max(0, count - drift); used <= last; used++) {
      const at = used - count + drift;
      let cost = above[at + 1] + extra;
      if (used > 0) {
        const wanted = word.charCodeAt(used - 1);
        cost = Math.min(cost, above[at] + keyCost(letter, wanted));
        if (at > 0) cost = Math.min(cost, row[at - 1] + gaps[used - 1]);
        const isSwapped =
          count > 1 &&
          used > 1 &&
          letter === word.charCodeAt(used - 2) &&
          wanted === spelling.charCodeAt(count - 2);
        if (isSwapped) cost = Math.min(cost, this.rows[count - 2][at] + COST.order);
      }
      row[at] = cost;
      cheapest = Math.min(cheapest, cost);
    }
    this.cheapest[count] = cheapest;
  }

  private row(count: number): number[] {
    return (this.rows[count] ??= new Array<number>(2 * this.drift + 2).fill(TOO_MUCH));
  }
}

/** For a letter that only one of the two spellings has. */
function gapCost(spelling: string, at: number): number {
  if (at > 0 && spelling[at] === spelling[at - 1]) return COST.doubling;
  return (VOWELS.includes(spelling[at]) ? COST.vowel : COST.letter) + (at ? 0 : FIRST_LETTER);
}

const ASCII = 128;
const KEYS = KEYBOARD.flatMap((keys, y) => [...keys].map((key, x) => ({ key, x: x + y / 2, y })));
const KEY_COSTS = new Uint8Array(ASCII * ASCII).fill(COST.otherKey);
for (const one of KEYS) {
  for (const other of KEYS) {
    const pair = one.key.charCodeAt(0) * ASCII + other.key.charCodeAt(0);
    if (SPELLING_MIX_UPS.some((group) => group.includes(one.key) && group.includes(other.key)))
      KEY_COSTS[pair] = COST.mixUp;
    else if (Math.abs(one.x - other.x) <= 1 && Math.abs(one.y - other.y) <= 1)
      KEY_COSTS[pair] = COST.nextKey;
  }
}

/** For typing one character for another, by their codes. */
export function keyCost(one: number, other: number): number {
  if (one === other) return 0;
  return one < ASCII && other < ASCII ? KEY_COSTS[one * ASCII + other] : COST.otherKey;
}
