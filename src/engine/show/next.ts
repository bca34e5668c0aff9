// What follows a round, and its deal.
import { Picking, pickForGame } from '../library/picking';
import { Reading } from '../library/reading';
import { PackSupply } from '../packs/play/pack-run';
import { seededRandom } from '../random';
import { Allowance, ClockChoice } from '../rounds/clock';
import { Dealing, RoundRules } from '../rounds/round';
import { roundOf } from '../rounds/rounds';
import type { PairsDealer } from '../rounds/wall/pairs/pairs-dealer';
import { Game } from '../rounds/wall/referee';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { Computers } from '../seats';
import {
  Beginning,
  Dealt,
  Round,
  Show,
  ShowEntry,
  beginningAfter,
  isFinished,
  isMatch,
  resultOf,
  roundIn,
  talliesIn,
  tieBreakAfter,
  turnIn,
  wonMatch,
} from './show';
import { leaders } from './standings';

export type Next = 'bonus' | 'game' | 'tie-break' | 'end';

/**
 * The only place that decides what follows. Null while a game is in play. A show ends at its length,
 * at its pack's end, in a room that is full, or when it is finished.
 */
export function next(show: Show, computers: Computers = [], isFull = false): Next | null {
  if (!isFinished(show)) {
    if (!resultOf(show.game)) return null;
    if (show.bonus === undefined && bonusEarned(show, computers)) return 'bonus';
    if (!(isFull || show.tied || isPackSpent(show) || hasRunItsLength(show))) return 'game';
  }
  // A tie-break is a speed round, which only the wall has.
  const mayBreakTie = !(isFull || show.tied || show.setUp.round);
  return mayBreakTie && leaders(talliesIn(show)).length > 1 ? 'tie-break' : 'end';
}

export function isPackSpent({ run, game }: Show): boolean {
  return resultOf(game)?.isLast ?? run?.waiting.length === 0;
}

/** The number of the game that its length ends it with. To play on from there adds the length again. */
export function lastGame({
  setUp: { games },
  gamesBefore,
  extendedAt = 0,
}: Show): number | undefined {
  return games && extendedAt + games * Math.ceil((gamesBefore + 1 - extendedAt) / games);
}

/** No match is begun that the games left are too few to win, so three games are the best of three. */
function hasRunItsLength(show: Show): boolean {
  const left = (lastGame(show) ?? Infinity) - show.gamesBefore - 1;
  const needed = wonMatch(show) ? rulesetOf(show.setUp).gamesToWinMatch : 1;
  return left < needed && !show.endings?.includes('extended');
}

/** The computer has no use for a car. */
export function bonusEarned(show: Show, computers: Computers = []): RoundRules | null {
  const kind = wonMatch(show) && !computers[turnIn(show)] && rulesetOf(show.setUp).bonusRound;
  return kind ? roundOf(kind) : null;
}

/** What the page or the room that runs a show brings to a deal. */
export interface Supplies {
  /** For the game that is dealt. */
  readonly id: string;
  readonly hosted: boolean;
  readonly allowance: Allowance;
  readonly picking: Picking;
  readonly pack?: PackSupply;
  /** Set if the show's walls hold the pack's words and meanings. */
  readonly pairs?: PairsDealer;
}

/** `last` is the game that these seats left off at, if they are going on from one. */
export function* firstDeal(from: Beginning, supplies: Supplies, last?: Round): Reading<Dealt> {
  const pairs = yield* pairsDeal(from, supplies, last);
  if (pairs) return { ...pairs, begins: { ...from, run: undefined } };
  const rules = roundOf(from.setUp.round);
  const { puzzle, run } = (rules.withPuzzle && supplies.pack?.begin(from.run)) ?? {};
  const deal = yield* dealOf(rules, from, supplies, { last });
  return { type: 'dealt', id: supplies.id, deal, puzzle, begins: { ...from, run } };
}

/** For a show whose `next` is not its end. */
export function* nextDeal(
  show: Show,
  computers: Computers,
  supplies: Supplies,
): Reading<Extract<ShowEntry, { deal: unknown }>> {
  const follows = next(show, computers);
  if (follows === 'tie-break') return yield* tieBreakDeal(show, supplies);
  const bonus = follows === 'bonus' && bonusEarned(show);
  if (bonus) {
    const alone = { ...show, tallies: [show.tallies[turnIn(show)]] };
    const deal = yield* dealOf(bonus, alone, supplies, { lastPuzzle: show.puzzle });
    return { type: 'bonus-dealt', kind: bonus.kind, deal };
  }
  const from = beginningAfter(show);
  const pairs = yield* pairsDeal(from, supplies, show.game);
  if (pairs) return pairs;
  const deal = yield* dealOf(show.game.rules, from, supplies, {
    last: show.game,
    lastPuzzle: show.puzzle,
  });
  const puzzle = from.run && supplies.pack?.next(from.run);
  return { type: 'dealt', id: supplies.id, deal, puzzle };
}

function* pairsDeal(
  { setUp, tallies, gamesBefore }: Beginning,
  { id, pairs }: Supplies,
  last?: Round,
): Reading<Dealt | undefined> {
  if (!pairs || setUp.round) return undefined;
  return { type: 'dealt', id, ...(yield* pairs(tallies.length, gamesBefore, wallIn(last))) };
}

/** Nothing for any other kind of round. */
export function wallIn(round?: Round): Game | undefined {
  return round?.rules === roundOf() ? (round.state as Game) : undefined;
}

/** Its puzzle is the pack's next, or else the library's, and never the one on the wall. */
function* tieBreakDeal(show: Show, supplies: Supplies): Reading<Dealt> {
  const [from, { run, puzzle: onWall }] = [tieBreakAfter(show), show];
  const { id, pack, picking } = supplies;
  const contenders = leaders(from.tallies);
  const deal = yield* dealOf(show.game.rules, from, supplies, { contenders });
  // A seed of its own leaves the seeded puzzles to come unseen, for a show that plays on.
  const seed = picking.seed && `${picking.seed} ${from.gamesBefore} ${from.tied.endings?.length}`;
  const puzzle =
    (run && onWall && pack?.next({ ...run, played: [...run.played, onWall] })) ??
    (yield* pickForGame({ ...picking, seed, first: onWall?.id }, from.gamesBefore));
  return { type: 'dealt', id, deal, puzzle, breaksTie: true };
}

/** A puzzle that no pack gave is picked apart from the deal, so that a board need not wait. */
export function needsPuzzle({ game, puzzle }: Show): boolean {
  return !puzzle && !!game.rules.withPuzzle;
}

/** The chance of a game's computers, which no reload changes. */
export function computersSeed(
  { gamesBefore }: Show,
  seed: string | undefined,
  own: string,
): string {
  return seed === undefined ? own : `${seed} ${gamesBefore}`;
}

/** Takes in what one move changed: the choice of clock, or the end of a round. */
export function allowanceAfter(allowance: Allowance, before: Show, after: Show): Allowance {
  const [earlier, round] = [roundIn(before), roundIn(after)];
  const action = round.actions.at(earlier.actions.length);
  if (action?.type === 'choose-clock')
    return { ...allowance, clock: (action as ClockChoice).clock };
  const result = round.rules.countsFailures && !resultOf(earlier) && resultOf(round);
  return result
    ? { ...allowance, failures: result.winner === null ? allowance.failures + 1 : 0 }
    : allowance;
}

function* dealOf(
  rules: RoundRules,
  from: Beginning,
  { hosted, allowance, picking, pack }: Supplies,
  { last, ...more }: { last?: Round } & Pick<Dealing, 'lastPuzzle' | 'contenders'>,
): Reading<unknown> {
  const { setUp, gamesBefore, tallies } = from;
  const { seed, random } = picking;
  const dealing: Dealing = {
    rules: setUp.rules,
    inMatch: isMatch(from),
    matchWins: tallies.map(({ matchWins }) => matchWins),
    gamesBefore,
    last: last?.rules === rules ? last.state : undefined,
    ...more,
    hosted,
    prizes: pack?.prizes ?? [],
    drawFromPack: pack?.several,
    allowance,
    picking,
    chance: (purpose) => (seed ? seededRandom(purpose, seed, gamesBefore) : random),
  };
  return rules.deal(dealing, rules.pick ? yield* rules.pick(dealing) : []);
}
