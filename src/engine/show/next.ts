// What follows a round, and its deal.
import { Picking } from '../library/picking';
import { Reading } from '../library/reading';
import { PackSupply } from '../packs/play/pack-run';
import { seededRandom } from '../random';
import { Puzzle } from '../rebus/puzzle';
import { Allowance, ClockChoice } from '../rounds/clock';
import { Dealing, RoundRules } from '../rounds/round';
import { roundOf } from '../rounds/rounds';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { Computers } from '../seats';
import {
  Beginning,
  Dealt,
  Round,
  Show,
  ShowEntry,
  beginningAfter,
  isMatch,
  resultOf,
  roundIn,
  turnIn,
  wonMatch,
} from './show';

/** A pack comes to its `end`, and so does a room that is full. Any other show goes on. */
export type Next = 'bonus' | 'game' | 'end';

/** The only place that decides what follows. Null until the game is over. */
export function next(show: Show, computers: Computers = [], isFull = false): Next | null {
  if (!resultOf(show.game)) return null;
  if (show.bonus === undefined && bonusEarned(show, computers)) return 'bonus';
  return isFull || show.run?.waiting.length === 0 ? 'end' : 'game';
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
}

/** `last` is the game that these seats left off at, if they are going on from one. */
export function* firstDeal(from: Beginning, supplies: Supplies, last?: Round): Reading<Dealt> {
  const rules = roundOf(from.setUp.round);
  const { puzzle, run } = (rules.withPuzzle && supplies.pack?.begin(from.run)) ?? {};
  const deal = yield* dealOf(rules, from, supplies, last);
  return { type: 'dealt', id: supplies.id, deal, puzzle, begins: { ...from, run } };
}

/** For a show whose `next` is a bonus round or a game. */
export function* nextDeal(
  show: Show,
  computers: Computers,
  supplies: Supplies,
): Reading<Extract<ShowEntry, { deal: unknown }>> {
  const bonus = next(show, computers) === 'bonus' && bonusEarned(show);
  if (bonus) {
    const alone = { ...show, tallies: [show.tallies[turnIn(show)]] };
    const deal = yield* dealOf(bonus, alone, supplies, undefined, show.puzzle);
    return { type: 'bonus-dealt', kind: bonus.kind, deal };
  }
  const from = beginningAfter(show);
  const deal = yield* dealOf(show.game.rules, from, supplies, show.game, show.puzzle);
  const puzzle = from.run && supplies.pack?.next(from.run);
  return { type: 'dealt', id: supplies.id, deal, puzzle };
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
  last?: Round,
  lastPuzzle?: Puzzle,
): Reading<unknown> {
  const { setUp, gamesBefore, tallies } = from;
  const { seed, random } = picking;
  const dealing: Dealing = {
    rules: setUp.rules,
    inMatch: isMatch(from),
    matchWins: tallies.map(({ matchWins }) => matchWins),
    gamesBefore,
    last: last?.rules === rules ? last.state : undefined,
    lastPuzzle,
    hosted,
    prizes: pack?.prizes ?? [],
    drawFromPack: pack?.several,
    allowance,
    picking,
    chance: (purpose) => (seed ? seededRandom(purpose, seed, gamesBefore) : random),
  };
  return rules.deal(dealing, rules.pick ? yield* rules.pick(dealing) : []);
}
