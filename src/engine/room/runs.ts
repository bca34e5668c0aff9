// How far a room had got when it went back to the lobby, so that it can go on from there.
import { sum } from '../numbers';
import { PackRun } from '../packs/play/pack-run';
import { Study } from '../packs/play/pairs';
import { Seat } from '../seats';
import { Round } from '../show/show';
import { Tally } from '../show/standings';
import { Team } from './seating';
import { Choices, choosesPairs } from './set-up';

export type Score = Team & Tally;

/** A place is from 1, and only for a seat that won something in a series that has ended. */
export type FinalScore = Score & { readonly place?: number };

export interface Run {
  /** A pack's id, or null for the library. */
  readonly pack: string | null;
  /** Those that were finished. With none, it holds only a place in a pack. */
  readonly gamesBefore: number;
  readonly extendedAt?: number;
  readonly packRun?: PackRun;
  /** Set if the pack was played as pairs, which is a run apart from that of its puzzles. */
  readonly study?: Study;
  /** By the seats as they were, and then those of people who sat out. */
  readonly scores: readonly Score[];
  /** The game that it was left at, and how many seats that had. */
  readonly last?: Round;
  readonly seatsThen: number;
}

/** The one for the puzzles that are chosen now. */
export function runFor(room: Choices & { readonly runs: readonly Run[] }): Run | undefined {
  return room.runs.find(
    ({ pack, study }) => pack === (room.setUp?.pack ?? null) && !!study === choosesPairs(room),
  );
}

/**
 * The seat that each score goes to now, or -1. It follows the first of its people who has a seat,
 * and computers keep their order.
 */
export function seatsFor(scores: readonly Score[], teams: readonly Team[]): number[] {
  const computers = teams.flatMap(({ computer }, seat) => (computer ? seat : []));
  return scores.map(({ members, computer }) =>
    computer
      ? (computers.shift() ?? -1)
      : (members
          .map((id) => teams.findIndex((team) => team.members.includes(id)))
          .find((seat) => seat >= 0) ?? -1),
  );
}

/** The scores of people who have no seat now. They are theirs again when they take one. */
export function unseated({ scores }: Run, teams: readonly Team[]): Score[] {
  const seats = seatsFor(scores, teams);
  return scores.filter(({ members }, index) => seats[index] < 0 && members.length > 0);
}

/** The score of the computer in this seat becomes nobody's, so that no other inherits it. */
export function withoutComputer(run: Run, teams: readonly Team[], seat: Seat): Run {
  const seats = seatsFor(run.scores, teams);
  const scores = run.scores.map((score, index) =>
    seats[index] === seat ? { ...score, computer: null } : score,
  );
  return { ...run, scores };
}

/** Someone with no score who joins a team shares its score, as on a new phone. */
export function withNewcomers(run: Run, teams: readonly Team[]): Run {
  const known = run.scores.flatMap(({ members }) => members);
  const joining = seatsFor(run.scores, teams).map((seat, index, all) =>
    seat >= 0 && all.indexOf(seat) === index
      ? teams[seat].members.filter((id) => !known.includes(id))
      : [],
  );
  if (!joining.flat().length) return run;
  const scores = run.scores.map((score, index) => ({
    ...score,
    members: [...score.members, ...joining[index]],
  }));
  return { ...run, scores };
}

/** Seats that have teamed up pool their scores. Anything else carries on only in the same seats. */
export function resumed(
  { scores, last, seatsThen }: Run,
  teams: readonly Team[],
): { readonly tallies: Tally[]; readonly last?: Round } {
  const seats = seatsFor(scores, teams);
  const tallies = teams.map((_, seat) => {
    const own = scores.filter((__, index) => seats[index] === seat);
    return {
      gamesWon: sum(own.map(({ gamesWon }) => gamesWon)),
      winnings: sum(own.map(({ winnings }) => winnings)),
      matchWins: Math.max(0, ...own.map(({ matchWins }) => matchWins)),
    };
  });
  const asItWas = teams.length === seatsThen && teams.every((_, seat) => seats[seat] === seat);
  return { tallies, last: asItWas ? last : undefined };
}
