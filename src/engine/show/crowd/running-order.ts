// What follows a round of the show that everyone plays.
import { CrowdRound, CrowdShow, RoundKind, wasMatched, wasSolved } from './crowd-show';
import { wallsLeft } from './pairs-order';
import { Lineup, rankingsAfter, tiedForFirst } from './rankings';

/** In one show, which is about an hour and a quarter. The next show has the rest of a longer pack. */
export const MOST_PUZZLES = 50;

/** Milliseconds, about, with all that lies round each. */
const USUAL_LENGTH = { round: 90_000, pairs: 120_000, final: 95_000 };

/** The only place that decides it. */
export function nextInCrowd(show: CrowdShow, lineup: Lineup): RoundKind | 'podium' {
  const scheduled = show.finishing ? null : scheduledIn(show);
  if (scheduled) return scheduled;
  const last = show.played.at(-1);
  if (last?.kind === 'tie-break' && (last.endedBy === 'finish' || counts(last))) return 'podium';
  return tiedForFirst(rankingsAfter(show.played, lineup)).length ? 'tie-break' : 'podium';
}

/** Null once the Final has been played. It goes by the clock, so a quick room gets more rounds. */
export function scheduledIn(show: CrowdShow): RoundKind | null {
  const { played, setUp, milliseconds } = show;
  const rounds = played.filter(({ kind }) => kind !== 'tie-break');
  const [left, last] = [setUp.puzzles - rounds.length, rounds.filter(counts).at(-1)];
  if (left <= 0 || last?.kind === 'final') return null;
  const timeLeft = (setUp.minutes ?? Infinity) * 60_000 - milliseconds;
  if (left === 1 || timeLeft < USUAL_LENGTH.final + usualRound(show) / 2) return 'final';
  if (setUp.pairs) return wallsLeft(show) ? 'pairs' : 'final';
  return last?.kind === 'reveal' ? 'race' : 'reveal';
}

/** How much of the show is over, from 0 to 1. */
export function progressOf(show: CrowdShow): number {
  const { played, setUp, milliseconds } = show;
  const byTime = milliseconds / ((setUp.minutes ?? Infinity) * 60_000);
  return Math.min(1, Math.max(byTime, played.length / roundsIn(show)));
}

/** About, with the Final. */
export function minutesLeftIn(show: CrowdShow): number {
  const { played, setUp, milliseconds } = show;
  const byTime = (setUp.minutes ?? Infinity) * 60_000 - milliseconds;
  const byPuzzles = (roundsIn(show) - played.length) * usualRound(show);
  return Math.round(Math.max(USUAL_LENGTH.final, Math.min(byTime, byPuzzles)) / 60_000);
}

/** One that was ended before anyone had solved it, or matched a word, is played again, with another puzzle. */
export function counts(round: CrowdRound): boolean {
  return !round.endedBy || wasSolved(round) || wasMatched(round);
}

/** If the clock does not end it sooner. */
function roundsIn(show: CrowdShow): number {
  const { played, setUp } = show;
  if (!setUp.pairs) return setUp.puzzles;
  const walls = played.filter(({ kind }) => kind === 'pairs').length + wallsLeft(show);
  return Math.min(setUp.puzzles, walls + 1);
}

function usualRound({ setUp }: CrowdShow): number {
  return setUp.pairs ? USUAL_LENGTH.pairs : USUAL_LENGTH.round;
}
