// In Take turns, watchers guess at the wall's rebus in private. It is no part of the game, which
// plays and is undone as if they were not there.
import { Verdict } from '../../rebus/puzzle';
import { Answers, NO_ANSWERS, withGuess } from '../../rounds/answering';
import { Game } from '../../rounds/wall/referee';
import { openSquares } from '../../rounds/wall/state';
import { WALL_GAME } from '../../rounds/wall/wall-game';
import { Show, resultOf } from '../../show/show';
import { Seating } from '../seating';
import { Series } from '../series';

/** The players' moves that a wrong guess sits out: about two turns. */
export const MOVES_SAT_OUT = 4;

export interface Guessing {
  /** The game's id, and its answer. */
  readonly game: string;
  readonly answer: string;
  readonly squares: number;
  /** Every square that has been open. An Undo closes one, but cannot make it unseen. */
  readonly seen: readonly number[];
  /** The game has ended, and so shown its answer. No Undo takes that back either. */
  readonly revealed: boolean;
  /** Members who have had a seat in it or hosted it. */
  readonly insiders: readonly number[];
  /** By member. */
  readonly answers: readonly (Answers | undefined)[];
  /** In the order that they had it, which is the quickest first, since `seen` only grows. */
  readonly solvers: readonly number[];
  /** In a tie-break, that of the game which Play on would go back to. */
  readonly tied?: Guessing;
}

/** What was typed is judged and then dropped: nothing needs it again. */
export type Judged = readonly [member: number, verdict: Verdict];

export interface GuessedEntry {
  readonly type: 'guessed';
  readonly guesses: readonly Judged[];
}

/** What guessing needs to know of its room. */
interface Surroundings extends Seating {
  readonly series: Series | null;
  readonly guessing: Guessing | null;
  readonly move: number;
}

/** Follows the game and its seats. It is kept through the lobby, where a pack's puzzle may wait. */
export function withGuessingInStep<Room extends Surroundings>(room: Room): Room {
  const show = room.series?.show;
  if (!show) return room;
  if (show.game.rules.kind !== WALL_GAME.kind || !show.puzzle) return { ...room, guessing: null };
  const { state } = show.game.state as Game;
  const before = guessingAt(show, show.puzzle.answer, room.guessing);
  const inside = room.members.flatMap(({ id, place }) => (place === 'watcher' ? [] : id));
  const guessing = {
    ...before,
    squares: state.deal.squares.length,
    seen: [...new Set([...before.seen, ...openSquares(state)])],
    revealed: before.revealed || !!resultOf(show.game),
    insiders: [...new Set([...before.insiders, ...inside])],
  };
  return { ...room, guessing };
}

function guessingAt(
  { id, tied }: Show,
  answer: string,
  last: Guessing | null,
): Omit<Guessing, 'squares'> {
  // An unfinished puzzle that is dealt again brings no fresh guesses, and no second solve.
  const earlier = [last, last?.tied].find(
    (one) => one && (one.game === id || (one.answer === answer && !one.revealed)),
  );
  if (earlier) return { ...earlier, game: id };
  const fresh = { seen: [], revealed: false, insiders: [], answers: [], solvers: [] };
  return { game: id, answer, ...fresh, tied: (tied && last) ?? undefined };
}

/** Throws if the entry does not follow from those before it. */
export function withGuessed({ guessing, move }: Surroundings, { guesses }: GuessedEntry): Guessing {
  if (!guessing) throw new Error('This room has a guess but no game.');
  return guesses.reduce((before, judged) => {
    const after = withJudged(before, judged, move);
    if (!after) throw new Error('This room has a guess that was not due.');
    return after;
  }, guessing);
}

/** Null if the guess is not taken now. */
export function withJudged(
  before: Guessing,
  [member, verdict]: Judged,
  move: number,
): Guessing | null {
  if (before.revealed) return null;
  const own = withGuess(
    before.answers[member] ?? NO_ANSWERS,
    { text: '', verdict },
    // Squares count here, and time does not.
    { count: move, penalty: MOVES_SAT_OUT, moment: { seconds: 0, open: before.seen.length } },
  );
  return (
    own && {
      ...before,
      answers: Object.assign(before.answers.slice(), { [member]: own }),
      solvers: own.solved ? [...before.solvers, member] : before.solvers,
    }
  );
}
