import {
  FEWEST_TO_JUDGE,
  Outcome,
  PuzzleFinding,
  Tally,
  share,
} from '../engine/show/crowd/findings';
import { ReportedPuzzle } from '../engine/show/crowd/report';
import { counted } from './wording';

export const ROUND_NAMES: Readonly<Record<ReportedPuzzle['round'], string>> = {
  reveal: 'Reveal',
  race: 'Race',
  final: 'Final',
  'tie-break': 'Tie-break',
};

export const OUTCOMES: Readonly<Record<Outcome, string>> = {
  solved: 'Solved',
  missed: 'Not solved',
  'cut-short': 'Cut short',
  absent: 'Did not play',
};

export const HELP_RULE = `Anyone who played at least ${FEWEST_TO_JUDGE} puzzles and solved fewer than half of them, leaving out any that nobody solved or that was cut short before they could.`;

/** What stands in place of an empty list of those who need help. */
export function nobodyNamed(couldTell: boolean): string {
  return couldTell ? 'Nobody.' : 'Too few puzzles count to tell.';
}

export function reportTitle({ title }: { readonly title: string }): string {
  return title.trim() || 'Everyone plays';
}

/** When a show was, and how big. */
export function showFacts(at: number, people: number, puzzles: number): string {
  const when = new Date(at).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
  return [when, counted(people, 'player'), counted(puzzles, 'puzzle')].join(' · ');
}

export function outOf({ solved, played }: Tally): string {
  return `${solved} of ${played}`;
}

/** Rounding never makes it all, or none. */
export function percentSolved(tally: Tally): string {
  const [least, most] = [tally.solved ? 1 : 0, tally.solved < tally.played ? 99 : 100];
  return `${Math.min(most, Math.max(least, Math.round(100 * share(tally))))}%`;
}

export function howLate(moment: NonNullable<PuzzleFinding['typical']>, squares: number): string {
  return `${moment.seconds} s, ${moment.open} of ${squares} squares open`;
}

export function figure(points: number): string {
  return points.toLocaleString('en-US').replace('-', '−');
}
