// Whether the show that everyone plays keeps to its length, keeps everyone busy, and stays open.
import { range, sum } from '../../../src/engine/numbers';
import { lineupIn } from '../../../src/engine/room/crowd/crowd-seating';
import { FREE_STAKE } from '../../../src/engine/rounds/reveal/final';
import { ANSWERING, SHOW_MINUTES } from '../../../src/engine/show/crowd/crowd-show';
import { rankingsAfter } from '../../../src/engine/show/crowd/rankings';
import { Figure, median, quantile } from '../figures';
import { Pastime, SimulatedShow, Staging } from './simulated-show';

/** How many people play, and how many shows of each kind. */
const CROWDS = [
  { people: 3, shows: 50 },
  { people: 14, shows: 25 },
  { people: 30, shows: 20 },
  { people: 500, shows: 3 },
];
/** As a share of the length that was chosen. */
const LEEWAY = 0.2;
const MOST_IDLE = 0.25;

interface Outcome {
  readonly minutes: number;
  readonly rounds: number;
  /** For each player, the share of the show that went on these. */
  shares(...pastimes: Pastime[]): number[];
  /** Before the Final, the leader could not make sure of winning by staking nothing. */
  readonly wasOpen: boolean;
  readonly leaderLost: boolean;
}

export function shows(): Figure[] {
  return CROWDS.flatMap(({ people, shows: count }) =>
    ANSWERING.flatMap((answering) =>
      SHOW_MINUTES.map((minutes) => {
        const name = `${people} people, ${answering}, ${minutes} minutes`;
        const outcomes = range(count).map((index) =>
          outcomeOf({ people, setUp: { answering, minutes }, seed: `${name} ${index}` }),
        );
        return { name, ...judged(outcomes, minutes) };
      }),
    ),
  );
}

function outcomeOf(staging: Staging): Outcome {
  const { room, show, milliseconds, timesheets } = new SimulatedShow(staging);
  const final = show.played.findIndex(({ kind }) => kind === 'final');
  const [leader, second] = rankingsAfter(show.played.slice(0, final), lineupIn(room)).people;
  const [winner] = rankingsAfter(show.played, lineupIn(room)).people;
  const mostStake = Math.max(FREE_STAKE, second.points);
  return {
    minutes: milliseconds / 60_000,
    rounds: show.played.length,
    shares: (...pastimes) =>
      timesheets.map((sheet) => sum(pastimes.map((one) => sheet[one])) / milliseconds),
    wasOpen: second.points + mostStake >= leader.points,
    leaderLost: winner.id !== leader.id,
  };
}

function judged(outcomes: readonly Outcome[], minutes: number): Omit<Figure, 'name'> {
  const lengths = outcomes.map((one) => one.minutes);
  const [shortest, longest] = [quantile(lengths, 0), quantile(lengths, 1)];
  const shares = (...pastimes: Pastime[]): number[] =>
    outcomes.flatMap((one) => one.shares(...pastimes));
  const middleAndMost = (...pastimes: Pastime[]): string =>
    [0.5, 1].map((at) => `${Math.round(100 * quantile(shares(...pastimes), at))}%`).join(', most ');
  const open = outcomes.filter(({ wasOpen }) => wasOpen).length;
  const changed = outcomes.filter(({ leaderLost }) => leaderLost).length;
  return {
    measured: [
      `${shortest.toFixed(1)}–${longest.toFixed(1)} min`,
      `${median(outcomes.map(({ rounds }) => rounds))} rounds`,
      `idle ${middleAndMost('idle')}`,
      `with encores as idle ${middleAndMost('idle', 'encore')}`,
      `stumped ${middleAndMost('stumped')}`,
      `watching ${Math.round(100 * median(shares('watching')))}%`,
      `of ${outcomes.length} Finals, ${open} could change the winner and ${changed} did`,
    ].join('; '),
    target: `${(1 - LEEWAY) * minutes}–${(1 + LEEWAY) * minutes} min; idle at most ${100 * MOST_IDLE}%; some Finals change the winner`,
    met:
      Math.max(minutes - shortest, longest - minutes) <= LEEWAY * minutes &&
      quantile(shares('idle'), 1) <= MOST_IDLE &&
      changed > 0,
  };
}
