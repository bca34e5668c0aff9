import { range, sum } from '../engine/numbers';
import { seededRandom } from '../engine/random';
import { MixUp } from '../engine/rounds/race/own-wall';
import {
  ReportedPerson,
  ReportedPuzzle,
  ReportedResult,
  ShowReport,
} from '../engine/show/crowd/report';

export function solved(seconds = 10, open = 6, text = 'Right'): ReportedResult {
  return { points: 800, solved: { seconds, open, text }, guesses: [] };
}

export function missed(...guesses: string[]): ReportedResult {
  return { points: 0, solved: null, guesses };
}

/** Each name's results, the best first. Its puzzles are Reveals, unless `puzzles` says otherwise. */
export function reportOf(
  results: Record<string, ReportedPerson['results']>,
  puzzles: Record<number, Partial<ReportedPuzzle>> = {},
): ShowReport {
  return {
    id: 'show',
    at: new Date(2027, 0, 15, 9, 30).getTime(),
    title: 'Class 4',
    answering: 'typing',
    puzzles: Object.values(results)[0].map((_, index) => ({
      round: 'reveal',
      answer: `Answer ${index + 1}`,
      category: 'Sayings',
      squares: 30,
      cutShort: false,
      ...puzzles[index],
    })),
    people: Object.entries(results).map(([name, own], index) => ({
      name,
      points: sum(own.map((result) => result?.points ?? 0)),
      place: index + 1,
      results: own,
    })),
    teams: [],
  };
}

export function matchedOn(matched: number[], ...mixUps: MixUp[]): ReportedResult {
  return { ...missed(), points: 200 * matched.length, matched, mixUps };
}

/** Two walls of the same three pairs, from a list of ten. Only Bob solves the puzzles. */
export function pairsReport(
  results: Record<string, ReportedPerson['results']> = {
    Ann: [matchedOn([0, 1, 2], [0, 1]), matchedOn([0, 1, 2])],
    Bob: [
      { ...matchedOn([0, 2], [1, 0], [0, 1], [2, 0]), ...solved() },
      { ...matchedOn([2], [0, 1]), ...solved() },
    ],
    Cy: [matchedOn([]), matchedOn([1])],
  },
): ShowReport {
  const pairs = [
    { word: 'gato', meaning: 'cat' },
    { word: 'perro', meaning: 'dog' },
    { word: 'pez', meaning: 'fish' },
  ];
  const wall = { round: 'pairs', squares: 6, pairs } as const;
  const list = { total: 10, language: 'es', meaningLanguage: 'en' };
  return { ...reportOf(results, { 0: wall, 1: wall }), list };
}

const WORDS =
  'apple bell boat bread candle castle cloud corner dance early feather garden golden hand horse island kettle ladder light market moon night ocean paper penny queen rain river silver stone table thunder time water window winter'.split(
    ' ',
  );

/** A crowd of mixed skill, in which each makes nearly one wrong guess a puzzle, and few agree. */
export function crowdReport(people: number, puzzles: number): ShowReport {
  const random = seededRandom('report', people, puzzles);
  const phrase = () =>
    range(2 + random.below(2))
      .map(() => random.pick(WORDS))
      .join(' ');
  const result = (skill: number, index: number): ReportedResult => {
    const guesses = range(random.pick([0, 0, 0, 1, 1, 3])).map(phrase);
    if (random.below(100) >= skill) return missed(...guesses);
    const open = 4 + random.below(27);
    const solve = solved(2 * open + random.below(3), open, `Answer ${index + 1}`);
    return { ...solve, points: 1000 - 26 * open, guesses };
  };
  return reportOf(
    Object.fromEntries(
      range(people).map((person) => [
        `Player ${person + 1}`,
        range(puzzles).map((index) => result(98 - (55 * person) / people, index)),
      ]),
    ),
  );
}
