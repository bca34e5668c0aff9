import { Sight } from '../referee';
import { Intent } from '../state';
import { ComputerLevel, Seat } from '../../../seats';
import { seededRandom } from '../../../random';
import { decide, readAtSpeed } from './decide';
import { SKILLS } from './skills';

/** A move that no person makes: a computer's, or the tick of a speed round. */
export interface AutomaticMove {
  readonly seat: Seat;
  readonly intent: Intent;
  /** Milliseconds to wait first. */
  readonly pause: number;
}

/** The thinking time before each kind of move, in reading times. */
const THINKING = { firstCall: 0.75, nextCall: 0.55, ponder: 1.1 } as const;
/** Milliseconds. A computer buzzes only once the square has turned, when people can see it too. */
const SPEED = { firstTick: 2000, tick: 1000, lastChance: 5000, buzz: 900 } as const;

/** `computers` gives each seat's level, or null for people. */
export function automaticMove(
  sight: Sight,
  computers: readonly (ComputerLevel | null)[],
  seed: string,
  readingTime: number,
): AutomaticMove | null {
  const { turn, outcome, squares, speed } = sight.view;
  if (outcome || speed?.wall === 'ready') return null;
  if (speed?.wall === 'running') return buzzOrTick(sight, computers, seed);
  const level = computers[turn];
  if (!level) return null;
  const intent = decide(sight, SKILLS[level], seed);
  const call = squares.some(({ face }) => face === 'prize') ? 'nextCall' : 'firstCall';
  const pause = readingTime * THINKING[intent.type === 'call' ? call : 'ponder'];
  return { seat: turn, intent, pause };
}

function buzzOrTick(
  sight: Sight,
  computers: readonly (ComputerLevel | null)[],
  seed: string,
): AutomaticMove {
  const { view, history } = sight;
  const ticked = history.at(-1)?.type === 'ticked';
  const ready = computers.flatMap((level, seat) =>
    level && !view.speed?.shutOut.includes(seat) && readAtSpeed(sight, seat, SKILLS[level], seed)
      ? seat
      : [],
  );
  if (ready.length) {
    const seat = seededRandom('buzz', seed).pick(ready);
    return { seat, intent: { type: 'buzz' }, pause: ticked ? SPEED.buzz : SPEED.firstTick };
  }
  const pause = !view.unmatched ? SPEED.lastChance : ticked ? SPEED.tick : SPEED.firstTick;
  return { seat: view.turn, intent: { type: 'tick' }, pause };
}
