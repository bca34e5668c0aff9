// What a show of words and meanings tells a teacher: which pairs were confused, and by whom.
import { sum } from '../../numbers';
import { Confusion, FEWEST_PAIRS, PairsReport, meaningKey } from '../../packs/play/pairs';
import { pairMark } from '../../rounds/wall/pairs/study';
import { ReportedPerson, ReportedPuzzle, ReportedResult, ShowReport } from './report';

/** Of one person, or of everyone. A pair counts each time that it is dealt. */
export interface PairsFinding {
  readonly dealt: number;
  /** Without those that were still closed when a wall was cut short. */
  readonly hadTimeFor: number;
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

export function pairsFinding(
  { puzzles }: Pick<ShowReport, 'puzzles'>,
  ...people: ReportedPerson['results'][]
): PairsFinding {
  const walls = puzzles.map((puzzle, index) => {
    const results = people.flatMap((one) => one.at(index) ?? []);
    const matched = sum(results.map((result) => result.matched?.length ?? 0));
    const dealt = results.length * (puzzle.pairs?.length ?? 0);
    return { puzzle, results, dealt, matched, hadTimeFor: puzzle.cutShort ? matched : dealt };
  });
  const confusions = confusionsOn(walls);
  return {
    dealt: sum(walls.map(({ dealt }) => dealt)),
    hadTimeFor: sum(walls.map(({ hadTimeFor }) => hadTimeFor)),
    matched: sum(walls.map(({ matched }) => matched)),
    mixUps: sum(confusions.map(({ times }) => times)),
    confusions,
  };
}

/** Null for someone who played too few to tell. */
export function strugglesWithPairs({ hadTimeFor, matched, mixUps }: PairsFinding): boolean | null {
  return hadTimeFor < FEWEST_PAIRS ? null : 2 * matched < hadTimeFor || mixUps > matched;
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
