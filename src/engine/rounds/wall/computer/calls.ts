import { isWild, rulesetOf, specialOf } from '../rulesets/rulesets';
import { Sight } from '../referee';
import { Content, Intent, belongTogether } from '../state';
import { Random } from '../../../random';
import { Memory } from './memory';
import { Stock } from './stock';

/** A prize worth less than this is a gag: no loss to forfeit, and no better than a blind call. */
const TRIFLE_CENTS = 10_00;

interface Known {
  readonly square: number;
  readonly content: Content;
}

/** The board as the computer believes it to be. */
interface Survey {
  /** Closed squares that it remembers and would like, the most valuable first. */
  readonly wanted: readonly Known[];
  /** Closed squares that it does not remember. */
  readonly unknown: readonly number[];
  readonly closed: readonly number[];
  worth(content: Content): number;
  shuns(content: Content): boolean;
  match(one: Content, other: Content): boolean;
  /** A Wild that it remembers. */
  readonly wild?: Known;
}

/** Calls a closed square, or passes on one that it would rather not match. */
export function chooseCall(sight: Sight, memory: Memory, stock: Stock, random: Random): Intent {
  const { view } = sight;
  const board = survey(sight, memory, stock, random);
  const up = view.squares.flatMap(({ content }) => content ?? []);
  const winsAnything = view.phase === 'bonus' || up.some((one) => isWild(rulesetOf(view), one));
  const hopeless = up.every((one) => board.shuns(one) || stock.isDead(one));
  // Another call could only cost it a prize, or show the other player a square for nothing.
  if (up.length && !winsAnything && hopeless) return { type: 'pass' };
  const choice = winsAnything
    ? freePick(board, stock)
    : up.length
      ? partner(up, board)
      : firstCall(board);
  // With no plan and nothing new to try, its memory must be wrong somewhere.
  return { type: 'call', square: choice ?? board.unknown.at(0) ?? board.closed[0] };
}

function survey({ view, pairs }: Sight, memory: Memory, stock: Stock, random: Random): Survey {
  const values = view.racks.map(({ prizes }) => prizes.map(({ cents }) => cents));
  const [own, theirs] = [values[view.turn], values.filter((_, seat) => seat !== view.turn).flat()];
  const worth = (content: Content): number => {
    if (content.prize) return content.prize.cents;
    const moves = specialOf(rulesetOf(view), content)?.moves;
    if (moves === 'take') return Math.max(0, ...theirs);
    return moves === 'forfeit' && own.length ? -Math.min(...own) : 0;
  };
  // Once nothing better is left, somebody has to match the Forfeits or the game would never end.
  const shuns = (content: Content): boolean =>
    stock.goodPairRemains && worth(content) <= -TRIFLE_CENTS;
  const closed = random.shuffle(
    view.squares.flatMap(({ face }, index) => (face === 'number' ? index + 1 : [])),
  );
  const wanted = closed
    .flatMap((square) => {
      const content = memory.get(square);
      return content && !shuns(content) ? { square, content } : [];
    })
    .sort((one, other) => worth(other.content) - worth(one.content));
  const unknown = closed.filter((square) => !memory.has(square));
  const wild = wanted.find(({ content }) => isWild(rulesetOf(view), content));
  const match = (one: Content, other: Content): boolean => belongTogether(one, other, pairs);
  return { wanted, unknown, closed, wild, worth, shuns, match };
}

function firstCall({ wanted, wild, match }: Survey): number | undefined {
  const paired = wanted.find((one) =>
    wanted.some((other) => other !== one && match(one.content, other.content)),
  );
  return (paired ?? wild)?.square;
}

function partner(up: readonly Content[], { wanted, wild, match }: Survey): number | undefined {
  return (wanted.find(({ content }) => up.some((one) => match(one, content))) ?? wild)?.square;
}

/** After a Wild any square is won. An orphan can be had in no other way, so it breaks no pair. */
function freePick(board: Survey, stock: Stock): number | undefined {
  const good = board.wanted.filter(({ content }) => board.worth(content) >= TRIFLE_CENTS);
  const best = board.wild ?? good.find(({ content }) => stock.isOrphan(content)) ?? good.at(0);
  return best?.square ?? board.unknown.at(0) ?? board.wanted.at(0)?.square;
}
