// What a show's report tells a teacher: how each puzzle went, and who needs help.
import { sum } from '../../numbers';
import {
  PairsFinding,
  PairsFindings,
  pairsFinding,
  pairsFindings,
  strugglesWithPairs,
} from './pairs-findings';
import { ReportedPerson, ReportedPuzzle, ReportedResult, ShowReport } from './report';

/** Fewer puzzles than these say too little about a person who solved some, or none. */
export const FEWEST_TO_JUDGE = { some: 3, none: 2 } as const;
const MOST_HARDEST = 3;
const MOST_WRONG_GUESSES = 3;

export type Outcome = 'solved' | 'missed' | 'cut-short' | 'absent';

export interface Tally {
  readonly solved: number;
  readonly played: number;
}

export interface PuzzleFinding extends ReportedPuzzle, Tally {
  /** From 1, in the order of play. */
  readonly number: number;
  /** The medians among those who solved it. */
  readonly typical: { readonly seconds: number; readonly open: number } | null;
  /** The commonest first. */
  readonly wrongGuesses: readonly { readonly text: string; readonly people: number }[];
}

/** One person at one puzzle. */
export interface Try {
  readonly puzzle: PuzzleFinding;
  readonly outcome: Outcome;
  readonly result: ReportedResult | null;
}

/** Its tally is of the puzzles that were played out. */
export interface PersonFinding extends Omit<ReportedPerson, 'results'>, Tally {
  readonly teamName: string | undefined;
  readonly tries: readonly Try[];
  /** The tally without the puzzles that nobody solved, which say little of any one person. */
  readonly judged: Tally;
  /** In a show of words and meanings, where these and not the puzzles say who needs help. */
  readonly pairs: PairsFinding | null;
  /** Null if they played too few to tell. */
  readonly needsHelp: boolean | null;
}

export interface TeamFinding extends Tally {
  readonly team: number;
  readonly name: string;
  readonly points: number;
  readonly place: number;
  readonly members: number;
}

export interface Findings extends Tally {
  /** The median of every solve. */
  readonly typicalSeconds: number | null;
  readonly puzzles: readonly PuzzleFinding[];
  /** The hardest first. */
  readonly hardest: readonly PuzzleFinding[];
  /** The best first. */
  readonly people: readonly PersonFinding[];
  /** Who needs it most comes first. Null if it is too soon to say that nobody does. */
  readonly needHelp: readonly PersonFinding[] | null;
  /** The best first. */
  readonly teams: readonly TeamFinding[];
  /** In a show of words and meanings. */
  readonly pairs: PairsFindings | null;
}

export function findingsOf(report: ShowReport): Findings {
  const puzzles = report.puzzles.map((puzzle, index) => ({
    ...puzzle,
    number: index + 1,
    ...howItWent(report.people.flatMap(({ results }) => results[index] ?? [])),
  }));
  const people = report.people.map((person) => personFinding(person, puzzles, report));
  const solves = people.flatMap(({ tries }) => tries.flatMap(({ result }) => result?.solved ?? []));
  const needHelp = people
    .filter(({ needsHelp }) => needsHelp)
    .sort((one, other) => standing(one) - standing(other) || one.points - other.points);
  const canTell = people.some(({ needsHelp }) => needsHelp !== null);
  const teams = report.teams.map((score, team) => {
    const members = people.filter((person) => person.team === team);
    return { ...score, team, members: members.length, ...total(members) };
  });
  return {
    ...total(people),
    typicalSeconds: solves.length ? median(solves.map(({ seconds }) => seconds)) : null,
    puzzles,
    hardest: hardestOf(puzzles),
    people,
    needHelp: canTell ? needHelp : null,
    teams: teams.filter(({ members }) => members).sort((one, other) => one.place - other.place),
    pairs: pairsFindings(report),
  };
}

/** From 0 to 1. */
export function share({ solved, played }: Tally): number {
  return played && solved / played;
}

/**
 * Whether everyone had their time at it: a tie-break waits only for the tied. Of any other puzzle
 * neither a miss nor a solve counts, since the solves alone would flatter the class.
 */
export function wasPlayedOut({ cutShort, round }: ReportedPuzzle): boolean {
  return !cutShort && round !== 'tie-break';
}

/** The words that were taken as right, if they are not the answer's own. */
export function otherWording({ puzzle, result }: Try): string | null {
  const text = result?.solved?.text;
  return text && spelling(text) !== spelling(puzzle.answer) ? text : null;
}

function howItWent(
  results: readonly ReportedResult[],
): Omit<PuzzleFinding, keyof ReportedPuzzle | 'number'> {
  const solves = results.flatMap(({ solved }) => solved ?? []);
  const typical = (measure: 'seconds' | 'open'): number =>
    median(solves.map((solve) => solve[measure]));
  return {
    played: results.length,
    solved: solves.length,
    typical: solves.length ? { seconds: typical('seconds'), open: typical('open') } : null,
    wrongGuesses: commonestGuesses(results),
  };
}

function commonestGuesses(results: readonly ReportedResult[]): PuzzleFinding['wrongGuesses'] {
  const bySpelling = new Map<string, { text: string; guessers: Set<ReportedResult> }>();
  for (const result of results) {
    for (const text of result.guesses) {
      const key = spelling(text);
      const guess = bySpelling.get(key) ?? { text, guessers: new Set() };
      guess.guessers.add(result);
      bySpelling.set(key, guess);
    }
  }
  return [...bySpelling.values()]
    .map(({ text, guessers }) => ({ text, people: guessers.size }))
    .sort((one, other) => other.people - one.people)
    .slice(0, MOST_WRONG_GUESSES);
}

/** Without capitals, spaces or punctuation. */
function spelling(text: string): string {
  return text.toLowerCase().replace(/[\s\p{P}]/gu, '') || text;
}

/** Up to a third of those that the whole class played out: the least solved, then the latest. */
function hardestOf(puzzles: readonly PuzzleFinding[]): PuzzleFinding[] {
  const lateness = ({ typical, squares }: PuzzleFinding): number => (typical?.open ?? 0) / squares;
  const playedOut = puzzles.filter((puzzle) => puzzle.played && wasPlayedOut(puzzle));
  return playedOut
    .sort((one, other) => share(one) - share(other) || lateness(other) - lateness(one))
    .slice(0, Math.min(MOST_HARDEST, Math.round(playedOut.length / 3)));
}

function personFinding(
  { results, ...person }: ReportedPerson,
  puzzles: readonly PuzzleFinding[],
  report: ShowReport,
): PersonFinding {
  const tries = puzzles.map((puzzle, index) => {
    const result = results.at(index) ?? null;
    return { puzzle, result, outcome: outcomeOf(puzzle, result) };
  });
  const judged = tally(tries.filter(({ puzzle }) => puzzle.solved > 0));
  const fewestToJudge = FEWEST_TO_JUDGE[judged.solved ? 'some' : 'none'];
  const pairs = report.list ? pairsFinding(report, results) : null;
  const solvedFew = judged.played >= fewestToJudge ? share(judged) < 1 / 2 : null;
  return {
    ...person,
    ...tally(tries),
    teamName: person.team === undefined ? undefined : report.teams.at(person.team)?.name,
    tries,
    judged,
    pairs,
    needsHelp: pairs ? strugglesWithPairs(pairs) : solvedFew,
  };
}

/** From 0 to 1. */
function standing({ pairs, judged }: PersonFinding): number {
  return pairs ? pairs.matched / (pairs.dealt + pairs.mixUps) : share(judged);
}

function outcomeOf({ cutShort }: ReportedPuzzle, result: ReportedResult | null): Outcome {
  if (!result) return 'absent';
  if (result.solved) return 'solved';
  return cutShort ? 'cut-short' : 'missed';
}

function tally(tries: readonly Try[]): Tally {
  const count = (wanted: Outcome): number =>
    tries.filter(({ puzzle, outcome }) => outcome === wanted && wasPlayedOut(puzzle)).length;
  return { solved: count('solved'), played: count('solved') + count('missed') };
}

function total(tallies: readonly Tally[]): Tally {
  return {
    solved: sum(tallies.map(({ solved }) => solved)),
    played: sum(tallies.map(({ played }) => played)),
  };
}

/** To the nearest whole number. */
function median(values: readonly number[]): number {
  const sorted = [...values].sort((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return Math.round((sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2);
}
