// What is told of the watchers' guesses: to each their own, and to everyone the quickest at the end.
import { Verdict } from '../../rebus/puzzle';
import { MOST_GUESSES, NO_ANSWERS } from '../../rounds/answering';
import { resultOf } from '../../show/show';
import { Room } from '../room';
import { Member, isWatcher } from '../seating';
import { Guessing } from './guessing';

const QUICKEST_NAMED = 3;

export interface OwnGuessing {
  readonly game: string;
  readonly made: number;
  readonly left: number;
  /** Of the last guess. */
  readonly verdict: Verdict | null;
  /** They sit out until the room's move reaches this. */
  readonly backAt: number;
  /** How many squares were still closed, if they have it. */
  readonly closed: number | null;
  /** From 1. It would tell of the others' verdicts, so it waits for the game's end. */
  readonly place: number | null;
}

export interface Quickest {
  /** How many watchers had it. */
  readonly count: number;
  readonly named: readonly {
    readonly member: number;
    readonly name: string;
    readonly closed: number;
  }[];
}

/** Null for anyone who has no part in this game's guessing. */
export function ownGuessing(room: Room, member: Member): OwnGuessing | null {
  const { guessing } = room;
  if (!room.series || !guessing) return null;
  const { guesses, backAt, finished, solved } = guessing.answers[member.id] ?? NO_ANSWERS;
  const mayGuess = isWatcher(member) && !guessing.insiders.includes(member.id);
  if (!mayGuess && !guesses.length) return null;
  return {
    game: guessing.game,
    made: guesses.length,
    left: mayGuess && !finished && !guessing.revealed ? MOST_GUESSES - guesses.length : 0,
    verdict: guesses.at(-1)?.verdict ?? null,
    backAt,
    closed: solved && closedFor(guessing, member.id),
    place: solved && guessing.revealed ? ranked(room, guessing).indexOf(member.id) + 1 : null,
  };
}

/** Whether any watcher's own view may have changed, but by their own guess or change of place. */
export function isNewsToWatchers(before: Room, now: Room): boolean {
  return (
    !before.series !== !now.series ||
    before.guessing?.game !== now.guessing?.game ||
    before.guessing?.revealed !== now.guessing?.revealed ||
    before.barred.length !== now.barred.length
  );
}

/** Only once the game is over, and if any watcher guessed. */
export function quickestIn(room: Room): Quickest | undefined {
  const { series, guessing } = room;
  if (!guessing?.answers.length || !resultOf(series?.show.game)) return undefined;
  const [solvers, people] = [ranked(room, guessing), [...room.members, ...room.departed]];
  const named = solvers.slice(0, QUICKEST_NAMED).map((member) => ({
    member,
    name: people.find(({ id }) => id === member)?.name ?? '',
    closed: closedFor(guessing, member),
  }));
  return { count: solvers.length, named };
}

/** Someone who leaves keeps their place. Someone who is put out does not. */
function ranked({ barred }: Room, { solvers }: Guessing): number[] {
  const out = new Set(barred.map(({ id }) => id));
  return solvers.filter((member) => !out.has(member));
}

function closedFor({ squares, answers }: Guessing, member: number): number {
  return squares - (answers[member]?.solved?.open ?? squares);
}
