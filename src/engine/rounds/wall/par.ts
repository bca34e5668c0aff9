import { act, startGame } from './rules';
import { isWild, rulesetOf } from './rulesets/rulesets';
import { SecretRebus, cluesShowing } from '../../rebus/secret-rebus';
import { Deal, GameState, matchKey, openSquares, squaresUp, unmatchedSquares } from './state';
import { range } from '../../numbers';
import { Random, seededRandom } from '../../random';
import { Difficulty } from '../../rebus/puzzle';

// Par does not use the computer opponent: tuning that would change every past day's par, and its
// fractional powers may round differently from browser to browser.

/** Odd, so that the median is a game that was played. */
const GAMES = 41;
/** How many of the squares that it saw last a player keeps in mind. */
const SPAN = { least: 4, most: 8 };
/** The percentage of the clues that must show before a player solves, give or take `KNACK`. */
const NEEDS_TO_SEE: Readonly<Record<Difficulty, number>> = { easy: 45, medium: 55, hard: 65 };
const KNACK = 15;

/** The turns that the middle one of many simulated players takes to solve this solo deal. */
export function parFor(deal: Deal, rebus: SecretRebus, seed: string): number {
  const random = seededRandom('par', seed);
  const turns = range(GAMES).map(() => turnsToSolve(deal, rebus, random));
  return turns.sort((one, other) => one - other)[(GAMES - 1) / 2];
}

function turnsToSolve(deal: Deal, rebus: SecretRebus, random: Random): number {
  const span = SPAN.least + random.below(SPAN.most - SPAN.least + 1);
  const needed = NEEDS_TO_SEE[rebus.puzzle.difficulty] - KNACK + random.below(2 * KNACK + 1);
  const keys = deal.squares.map(matchKey);
  let state = startGame(deal);
  let inMind: number[] = [];
  while (state.phase.tag === 'call' || state.phase.tag === 'bonus') {
    const square = nextCall(state, keys, inMind, random);
    const step = act(state, { seat: state.turn, type: 'call', square });
    if ('refused' in step) throw new Error(step.refused);
    const opened = step.state.matched.length > state.matched.length;
    state = step.state;
    if (opened && 100 * cluesShowing(openSquares(state), rebus) >= needed) break;
    inMind = [square, ...inMind.filter((other) => other !== square)]
      .filter((other) => !state.matched.includes(other))
      .slice(0, span);
  }
  return state.turnsTaken;
}

/** A match that it remembers, or else a square that it does not. */
function nextCall(
  state: GameState,
  keys: readonly string[],
  inMind: readonly number[],
  random: Random,
): number {
  const { deal } = state;
  const up = squaresUp(state);
  const known = inMind.filter((square) => !up.includes(square));
  const partnerOf = (square: number): number | undefined =>
    known.find((other) => other !== square && keys[other - 1] === keys[square - 1]);
  const wild = known.find((square) => isWild(rulesetOf(deal), deal.squares[square - 1]));
  const planned = (up.length ? partnerOf(up[0]) : known.find(partnerOf)) ?? wild;
  if (planned) return planned;
  const closed = unmatchedSquares(state).filter((square) => !up.includes(square));
  const unknown = closed.filter((square) => !known.includes(square));
  return random.pick(unknown.length ? unknown : closed);
}
