// What the staff are told once a crowd's show has ended. No player is sent any of it.
import { Pair } from '../../packs/play/pairs';
import { squareCount } from '../../rebus/art/grid';
import { MixUp } from '../../rounds/race/own-wall';
import { Seat } from '../../seats';
import {
  CrowdRound,
  CrowdShow,
  RoundKind,
  pointsIn,
  rulesOf,
  tookPart,
  wasSolved,
} from './crowd-show';
import { Lineup, rankingsAfter } from './rankings';

/** Stands for the answer of a puzzle that was skipped before anyone had solved it. */
export const WITHHELD = '?';

export interface ShowReport {
  /** The show's. A show that is played on has a longer report with the same id. */
  readonly id: string;
  /** When the show began, in milliseconds since 1970. */
  readonly at: number;
  /** May be empty. */
  readonly title: string;
  readonly answering: 'typing' | 'choosing';
  /** In the order of play. */
  readonly puzzles: readonly ReportedPuzzle[];
  /** The best first. */
  readonly people: readonly ReportedPerson[];
  /** By team. Empty if people played for themselves. */
  readonly teams: readonly { name: string; points: number; place: number }[];
  /** In a show of words and meanings: how many pairs its list has, and in which languages. */
  readonly list?: {
    readonly total: number;
    readonly language?: string;
    readonly meaningLanguage?: string;
  };
}

export interface ReportedPuzzle {
  readonly round: RoundKind;
  readonly answer: string;
  /** Of the answer. Absent for English. */
  readonly language?: string;
  readonly category: string;
  /** On its wall. */
  readonly squares: number;
  /** The staff ended it early, so not solving it says little. */
  readonly cutShort: boolean;
  /** The words and meanings on its wall. A result names them by their places here. */
  readonly pairs?: readonly Pair[];
}

export interface ReportedPerson {
  /** As they typed it, or as the staff changed it. */
  readonly name: string;
  readonly madeUpName?: string;
  readonly team?: number;
  readonly points: number;
  /** From 1. Equal scores share one. */
  readonly place: number;
  /** By puzzle. Null if they had not yet joined, or were away and made no move. */
  readonly results: readonly (ReportedResult | null)[];
}

export interface ReportedResult {
  /** Below zero for a stake that was lost. */
  readonly points: number;
  /** After how many seconds, with how many squares open, and in which words. */
  readonly solved: { seconds: number; open: number; text: string } | null;
  /** What else they typed or chose, in order. */
  readonly guesses: readonly string[];
  readonly stake?: number;
  readonly matched?: readonly number[];
  /** In order. */
  readonly mixUps?: readonly MixUp[];
}

export function reportOf({ id, at, setUp, played }: CrowdShow, lineup: Lineup): ShowReport {
  const rounds = played.filter(({ endedBy, moves }) => !endedBy || moves.some(Boolean));
  const { people, leavers, teams } = rankingsAfter(played, lineup);
  const ownNames = new Map(lineup.people.map((one) => [one.id, one.ownName]));
  const { language, meaningLanguage } = played.at(0)?.state.deal.cards ?? {};
  return {
    ...(setUp.pairs && { list: { total: setUp.pairs, language, meaningLanguage } }),
    id,
    at,
    title: setUp.title,
    answering: setUp.answering,
    puzzles: rounds.map((round) => ({
      round: round.kind,
      answer: isWithheld(round) ? WITHHELD : round.state.deal.puzzle.answer,
      ...(!isWithheld(round) && languageIn(round)),
      category: round.state.deal.puzzle.category,
      squares: squareCount(rulesOf(round).view(round.state).shape),
      cutShort: !!round.endedBy,
      ...(round.state.deal.cards && { pairs: round.state.deal.cards.pairs }),
    })),
    people: [...people, ...leavers].map(({ id: seat, name, team, points, place }) => {
      const ownName = ownNames.get(seat) ?? name;
      return {
        name: ownName,
        ...(ownName !== name && { madeUpName: name }),
        ...(teams.length > 0 && { team }),
        points,
        place,
        results: rounds.map((round) => resultIn(round, seat)),
      };
    }),
    teams: lineup.teams.map((name, team) => {
      const { points = 0, place = teams.length + 1 } = teams.find((one) => one.id === team) ?? {};
      return { name, points, place };
    }),
  };
}

function languageIn({ state }: CrowdRound): Pick<ReportedPuzzle, 'language'> {
  const { language } = state.deal.puzzle;
  return language ? { language } : {};
}

/** It may have been skipped as unfit for the room, and a report may be on the big screen. */
function isWithheld(round: CrowdRound): boolean {
  return round.endedBy === 'skip' && !wasSolved(round);
}

function resultIn(round: CrowdRound, seat: Seat): ReportedResult | null {
  const attempt = round.state.attempts[seat];
  if (!attempt || !tookPart(round, seat)) return null;
  const { solved, stake } = attempt;
  const { matched = [], mixUps = [] } = attempt.wall?.cards ?? {};
  const texts = attempt.guesses.map(({ text }) => text);
  return {
    points: round.kind === 'tie-break' ? 0 : (pointsIn(round, seat) ?? 0),
    solved: solved && { ...solved, text: texts[texts.length - 1] },
    guesses: solved ? texts.slice(0, -1) : texts,
    ...(stake !== undefined && { stake: stake ?? 0 }),
    ...(round.state.deal.cards && { matched, mixUps }),
  };
}
