// How far a room had got when it went back to the lobby, so that it can go on from there.
import { Terms, openingTerms } from '../rounds/wall/deal';
import { Ruleset } from '../rounds/wall/rulesets/ruleset';
import { Tally } from '../show/standings';
import { Seat } from '../seats';
import { sum } from '../numbers';
import { PackPuzzle } from '../packs/pack';
import { Team } from './seating';

export type Score = Team & Tally;
export type Played = Pick<PackPuzzle, 'answer' | 'rebus'>;

export interface Run {
  /** A pack's id, or null for the library. */
  readonly pack: string | null;
  /** The puzzles of its finished games. */
  readonly played: readonly Played[];
  /** By the seats as they were, and then those of people who sat out. */
  readonly scores: readonly Score[];
  /** What the next game would have been dealt on. */
  readonly table: Terms;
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

/** Seats that have teamed up pool their scores. Carried prizes need the same seats and rules. */
export function resumed(
  { scores, table }: Run,
  teams: readonly Team[],
  ruleset: Ruleset,
): { readonly tallies: Tally[]; readonly table: Terms } {
  const seats = seatsFor(scores, teams);
  const tallies = teams.map((_, seat) => {
    const own = scores.filter((__, index) => seats[index] === seat);
    return {
      gamesWon: sum(own.map(({ gamesWon }) => gamesWon)),
      winnings: sum(own.map(({ winnings }) => winnings)),
      matchWins: Math.max(0, ...own.map(({ matchWins }) => matchWins)),
    };
  });
  const asItWas =
    table.rules === ruleset.id &&
    teams.length === table.carried.length &&
    teams.every((_, seat) => seats[seat] === seat);
  return { tallies, table: asItWas ? table : openingTerms(teams.length, ruleset) };
}
