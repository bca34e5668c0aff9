// What people's calls on a pairs wall show of what they know.
import {
  Card,
  Confusion,
  DealtPairs,
  Pair,
  PairsReport,
  Study,
  isHalfOf,
  meaningKey,
  pairMadeBy,
  withConfusion,
  wordFirst,
} from '../../../packs/play/pairs';
import { markOf } from '../../../packs/play/pack-run';
import { Computers } from '../../../seats';
import { Game } from '../referee';
import { outcomeOf } from '../state';
import { matchedSoFar, pairsMatched } from './progress';

/** The commonest are kept, since each deal carries them. */
const MOST_CONFUSIONS = 40;

/** A miss by a person. */
interface Miss {
  /** The pairs that they could have known better. None for a blind try. */
  readonly missed: readonly Pair[];
  readonly confusion?: Confusion;
}

export function freshStudy(id: string): Study {
  return {
    id,
    walls: 0,
    misses: 0,
    mixUps: 0,
    confusions: [],
    matched: [],
    left: [],
    missed: [],
    puzzles: [],
  };
}

export function pairMark(pair: Pair): string {
  return markOf({ answer: pair.word, rebus: meaningKey(pair) });
}

/** With this wall, as far as it has been played. */
export function studyAfter(game: Game, pairs: DealtPairs, computers: Computers): Study {
  const { before, list } = pairs;
  const [onWall, misses] = [list.map(pairMark), missesIn(game, list, computers)];
  const matched = new Set([...before.matched, ...pairsMatched(game.state, pairs).map(pairMark)]);
  const confusions = misses.flatMap(({ confusion }) => confusion ?? []);
  const left = new Set([...before.left, ...onWall]);
  return {
    ...before,
    walls: before.walls + Number(game.actions.length > 0),
    misses: before.misses + misses.length,
    mixUps: before.mixUps + confusions.length,
    confusions: confusions.reduce(withConfusion, before.confusions).slice(0, MOST_CONFUSIONS),
    matched: [...matched],
    left: [...left].filter((mark) => !matched.has(mark)),
    missed: [
      ...before.missed.filter((mark) => !onWall.includes(mark)),
      ...misses.flatMap(({ missed }) => missed.map(pairMark)),
    ],
  };
}

/** What the wall after this one starts from. One that was left unfinished is played again. */
export function studyForNext(game: Game | undefined, computers: Computers): Study | undefined {
  const pairs = game?.state.deal.pairs;
  if (!game || !pairs) return undefined;
  return outcomeOf(game.state) ? studyAfter(game, pairs, computers) : pairs.before;
}

/** Nothing for a wall of prizes. */
export function pairsReport(game: Game, computers: Computers): PairsReport | undefined {
  const { pairs } = game.state.deal;
  if (!pairs) return undefined;
  const { walls, misses, mixUps, confusions } = studyAfter(game, pairs, computers);
  const matched = matchedSoFar(game.state, pairs);
  return { total: pairs.total, matched, walls, misses, mixUps, confusions };
}

function missesIn({ history }: Game, list: readonly Pair[], computers: Computers): Miss[] {
  const seen = new Map<number, Card>();
  const up = new Map<number, Card>();
  const misses: Miss[] = [];
  for (const event of history) {
    if (event.type === 'called' && event.content.card) up.set(event.square, event.content.card);
    for (const { square } of event.type === 'helped' ? event.shown : []) {
      seen.delete(square);
      up.delete(square);
    }
    if (!('squares' in event)) continue;
    if (event.type === 'missed' && !computers[event.seat]) misses.push(missOf(up, seen, list));
    for (const [square, card] of up) {
      if (event.type === 'matched') seen.delete(square);
      else seen.set(square, card);
    }
    up.clear();
  }
  return misses;
}

/** `seen` are the closed squares that had been turned before this turn. */
function missOf(
  up: ReadonlyMap<number, Card>,
  seen: ReadonlyMap<number, Card>,
  list: readonly Pair[],
): Miss {
  const [[, first], [square, second]] = up;
  const cards = wordFirst([first, second]);
  const [pair, other] = cards.map((card) => list.find((one) => isHalfOf(card, one)));
  if (pair && other && first.side !== second.side && seen.has(square)) {
    return { missed: [pair, other], confusion: { pair, other, times: 1 } };
  }
  const overlooked = [...seen.values()].flatMap((card) => pairMadeBy(first, card, list) ?? []);
  return { missed: overlooked.slice(0, 1) };
}
