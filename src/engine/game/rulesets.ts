import { Shape } from '../rebus/art/grid';
import { FORFEIT, SpecialSquare, TAKE, wildCard } from './special-squares';
import { Content } from './state';

/** What one board holds. It must fill the ruleset's shape. */
export interface Mix {
  /** Squares of each special kind. */
  readonly specials: Readonly<Record<string, number>>;
  readonly prizePairs: number;
  readonly gagPairs: number;
}

export interface Ruleset {
  /** Links and saves name it, so a released ruleset's play never changes. */
  readonly id: string;
  readonly shape: Shape;
  readonly specials: Readonly<Record<string, SpecialSquare>>;
  /** By the number of seats. A number that has no mix cannot play. */
  readonly mixes: Readonly<Partial<Record<number, Mix>>>;
  /** Paid to a winner who holds no prize. */
  readonly emptyRackCents: number;
  readonly carriedAfterDraw: number;
  readonly soloHints: number;
  readonly gamesToWinMatch: number;
  /** What the winner of a match plays. */
  readonly bonusRound: 'car' | null;
}

export const DEFAULT_RULESET: Ruleset = {
  id: '1958',
  shape: { columns: 5, rows: 6 },
  specials: { wild: wildCard({ cents: 500_00, extraCalls: 2 }), take: TAKE, forfeit: FORFEIT },
  mixes: {
    1: { specials: { wild: 2 }, prizePairs: 12, gagPairs: 2 },
    2: { specials: { wild: 2, take: 2, forfeit: 6 }, prizePairs: 7, gagPairs: 3 },
  },
  emptyRackCents: 100_00,
  carriedAfterDraw: 3,
  soloHints: 2,
  gamesToWinMatch: 2,
  bonusRound: 'car',
};

/** The small board of the guided first game. */
export const LESSON_RULESET: Ruleset = {
  ...DEFAULT_RULESET,
  id: 'lesson',
  shape: { columns: 4, rows: 3 },
  mixes: { 1: { specials: {}, prizePairs: 6, gagPairs: 0 } },
};

export const RULESETS: Ruleset[] = [DEFAULT_RULESET, LESSON_RULESET];

export function findRuleset(id = DEFAULT_RULESET.id): Ruleset | undefined {
  return RULESETS.find((ruleset) => ruleset.id === id);
}

/** The ruleset of a link, a deal or a view that has been checked already. */
export function rulesetOf({ rules }: { readonly rules?: string }): Ruleset {
  const ruleset = findRuleset(rules);
  if (!ruleset) throw new Error(`There are no “${rules}” rules.`);
  return ruleset;
}

export function mixFor({ id, mixes }: Ruleset, seats: number): Mix {
  const mix = mixes[seats];
  if (!mix) throw new Error(`The ${id} rules have no board for ${seats}.`);
  return mix;
}

/** Undefined for a prize. */
export function specialOf({ specials }: Ruleset, { kind }: Content): SpecialSquare | undefined {
  return specials[kind];
}

export function isWild(ruleset: Ruleset, content: Content): boolean {
  return specialOf(ruleset, content)?.matchesAnything ?? false;
}

export function contentName(ruleset: Ruleset, content: Content): string {
  return content.prize?.name ?? ruleset.specials[content.kind].name;
}
