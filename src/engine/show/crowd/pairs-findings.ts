// What a show of words and meanings tells a teacher: which pairs were confused, and by whom.
import { sum } from '../../numbers';
import { Confusion, PairsReport, meaningKey } from '../../packs/play/pairs';
import { pairMark } from '../../rounds/wall/pairs/study';
import { ReportedPerson, ReportedPuzzle, ReportedResult, ShowReport } from './report';

/** Of one person, or of everyone. A pair counts each time that it is dealt. */
export interface PairsFinding {
  readonly dealt: number;
  readonly matched: number;
  readonly mixUps: number;
  /** The commonest first. */
  readonly confusions: readonly Confusion[];
}

export interface PairsFindings extends PairsFinding, Pick<PairsReport, 'total'> {
  /** How many of the list's `total` were on a wall. */
  readonly played: number;
}

interface PlayedWall {
  readonly puzzle: ReportedPuzzle;
  readonly results: readonly ReportedResult[];
}

/** Null for a show with no words and meanings. */
export function pairsFindings(report: ShowReport): PairsFindings | null {
  if (!report.list) return null;
  const played = new Set(report.puzzles.flatMap(({ pairs = [] }) => pairs.map(pairMark))).size;
  const everyones = report.people.map(({ results }) => results);
  return { ...pairsFinding(report, ...everyones), total: report.list.total, played };
}

/** On a wall that was cut short, a pair that someone had not come to is not held against them. */
export function pairsFinding(
  { puzzles }: Pick<ShowReport, 'puzzles'>,
  ...people: ReportedPerson['results'][]
): PairsFinding {
  const walls = puzzles.map((puzzle, index) => {
    const results = people.flatMap((one) => one.at(index) ?? []);
    const matched = sum(results.map((result) => result.matched?.length ?? 0));
    const dealt = puzzle.cutShort ? matched : results.length * (puzzle.pairs?.length ?? 0);
    return { puzzle, results, dealt, matched };
  });
  const confusions = confusionsOn(walls);
  return {
    dealt: sum(walls.map(({ dealt }) => dealt)),
    matched: sum(walls.map(({ matched }) => matched)),
    mixUps: sum(confusions.map(({ times }) => times)),
    confusions,
  };
}

/** Null for someone who was dealt no pair. */
export function strugglesWithPairs({ dealt, matched, mixUps }: PairsFinding): boolean | null {
  return dealt ? 2 * matched < dealt || mixUps > matched : null;
}

/** The commonest first. A crowd makes thousands of mix-ups, so they are counted in one pass. */
export function confusionsOn(walls: readonly PlayedWall[]): Confusion[] {
  const counted = new Map<string, Confusion>();
  for (const { puzzle, results } of walls) {
    const { pairs = [] } = puzzle;
    const keys = pairs.map((pair) => `${pair.word}\n${meaningKey(pair)}`);
    for (const mixUp of results.flatMap(({ mixUps = [] }) => mixUps)) {
      const key = mixUp
        .map((place) => keys[place])
        .sort()
        .join('\n');
      const [pair, other] = mixUp.map((place) => pairs.at(place));
      const before = counted.get(key) ?? (pair && other && { pair, other, times: 0 });
      if (before) counted.set(key, { ...before, times: before.times + 1 });
    }
  }
  return [...counted.values()].sort((one, other) => other.times - one.times);
}
