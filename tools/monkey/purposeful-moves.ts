import { DAILY } from '../../src/app/data/games/daily-record';
import {
  SAVED_GAMES,
  SavedGame,
  isWallGame,
  showOf,
  stateOf,
} from '../../src/app/data/games/saved-show';
import { isHalfOf } from '../../src/engine/packs/play/pairs';
import { CAR_ROUND } from '../../src/engine/rounds/car/car-round';
import { DOUBLE_PLAY } from '../../src/engine/rounds/double-play/double-play';
import { mayStartSpeedRound } from '../../src/engine/rounds/wall/speed-round';
import { matchKey, squaresUp } from '../../src/engine/rounds/wall/state';
import { stateIn } from '../../src/testing/rounds';
import { Hands } from './hands';
import { Sight } from './in-page';
import { read } from './stored';

const ONWARD = 'main .button.primary';
const CLOSED_SQUARE = '[data-square][data-face="number"]';
const CLOSED_CARD = '[data-card][data-face="down"]';
const ANSWER_BOX = '[aria-label="Your answer"]';
const LIVE_BUZZER = '[data-buzzer][aria-disabled="false"]';
/** One move in this many calls a speed round, where the rules have them. */
const HURRY = 20;

/** A move that takes the game on the page towards its end. It peeks at the stored deal. */
export async function purposefulMove(hands: Hands, sight: Sight): Promise<unknown> {
  const { route, phase, stored } = sight;
  if (sight.dialog) return (await hands.click('button[data-name-of]')) || hands.press('Escape');
  if (route === '/summary') return hands.click('[data-play-on]');
  if (phase === 'transfer') return hands.click('[data-rack] button');
  if (phase === 'speed') return (await hands.click('[data-start]')) || hands.click(LIVE_BUZZER);
  if (phase !== 'call' && phase !== 'final') return hands.click(ONWARD);
  if (route === '/echo') return hands.click('[data-pad]');
  if (route === '/twist' || route === '/junior') return turnCard(hands);
  const saved =
    route === '/daily' ? read(stored, DAILY).attempts[0]?.saved : read(stored, SAVED_GAMES)[0];
  if (!saved || !isWallGame(saved)) return hands.click(CLOSED_SQUARE);
  const { bonus } = showOf(saved);
  const [car, doublePlay] = [stateIn(bonus, CAR_ROUND), stateIn(bonus, DOUBLE_PLAY)];
  if (car) return callSquare(hands, car.cars, car.up ?? undefined);
  if (doublePlay) return solve(hands, DOUBLE_PLAY.answer?.(doublePlay)?.answer, doublePlay.hosted);
  return playBoard(hands, saved, sight.hosted);
}

async function playBoard(hands: Hands, game: SavedGame, hosted: boolean): Promise<unknown> {
  const state = stateOf(game);
  const { phase, matched, racks, turn } = state;
  const justMatched = phase.tag === 'call' && phase.guessEarned;
  if (justMatched && (await hands.click('button.use'))) return;
  if (phase.tag === 'final' || phase.tag === 'speed' || (justMatched && matched.length >= 8)) {
    return solve(hands, game.puzzle?.answer, hosted);
  }
  if (mayStartSpeedRound(state) && !hands.random.below(HURRY)) return callSpeedRound(hands, hosted);
  const { squares, pairs } = game.deal;
  const keys = squares.map((content) => {
    const { card } = content;
    return (card && pairs?.list.find((pair) => isHalfOf(card, pair))?.word) ?? matchKey(content);
  });
  const up = squaresUp(state).at(-1);
  const forfeits = !up && racks[turn].length > 0 && hands.random.below(2);
  if (forfeits && (await hands.click(squaresHolding(keys, 'forfeit')))) return;
  // Some misses, so that the other player has a turn.
  return callSquare(hands, keys, hands.random.below(6) ? up : undefined);
}

async function solve(hands: Hands, answer = '', hosted = false): Promise<void> {
  if (hosted) {
    await hands.press('s');
    return hands.press('r');
  }
  if (!(await hands.click(ANSWER_BOX))) {
    await hands.click('[data-solve]');
    await hands.click(ANSWER_BOX);
  }
  await hands.press('Control+a');
  await hands.type(answer);
  return hands.press('Enter');
}

async function callSpeedRound(hands: Hands, hosted: boolean): Promise<void> {
  await (hosted ? hands.press('l') : hands.click('[aria-label="Speed round"]'));
  if (await hands.awaitDialog()) await hands.click('.button.primary');
}

async function callSquare(hands: Hands, keys: readonly string[], up?: number): Promise<boolean> {
  const paired = up && (await hands.click(squaresHolding(keys, keys[up - 1])));
  return paired || hands.click(CLOSED_SQUARE);
}

function squaresHolding(keys: readonly string[], wanted: string): string {
  const squares = keys.flatMap((key, index) =>
    key === wanted ? `[data-square="${index + 1}"]` : [],
  );
  return `${CLOSED_SQUARE}:is(${squares.join()})`;
}

async function turnCard(hands: Hands): Promise<boolean> {
  const face = await hands.page.evaluate(
    () => document.querySelector<HTMLElement>('[data-card][data-face="up"]')?.dataset['seen'],
  );
  return (
    (!!face && (await hands.click(`${CLOSED_CARD}[data-seen=${JSON.stringify(face)}]`))) ||
    (await hands.click(`${CLOSED_CARD}:not([data-seen])`)) ||
    hands.click(CLOSED_CARD)
  );
}
