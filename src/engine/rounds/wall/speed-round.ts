import { rulesetOf } from './rulesets/rulesets';
import {
  CutShort,
  Deal,
  GameEvent,
  GameState,
  Phase,
  Step,
  WallRefusal,
  after,
  end,
  isSolo,
  seatsOf,
  squaresUp,
  unmatchedSquares,
} from './state';
import { Seat } from '../../seats';

export function beforeSpeedRound(deal: Deal): Phase {
  const shutOut = seatsOf(deal).filter((seat) => deal.contenders?.includes(seat) === false);
  return { tag: 'speed', wall: 'ready', shutOut };
}

/** Not while something that has been won is still to be collected. */
export function mayStartSpeedRound({ deal, phase }: GameState): boolean {
  if (phase.tag === 'speed') return phase.wall === 'ready';
  return !!rulesetOf(deal).speedRounds && phase.tag === 'call';
}

export function isAnswering({ phase }: GameState): boolean {
  return phase.tag === 'speed' && phase.wall === 'stopped';
}

export function startSpeedRound(state: GameState): Step | WallRefusal {
  if (!mayStartSpeedRound(state)) return { refused: 'no-speed-round' };
  const squares = squaresUp(state);
  const back: GameEvent[] = squares.length
    ? [{ type: 'turned-back', seat: state.turn, squares }]
    : [];
  return {
    state: running({ ...state, secondTry: false }),
    events: [...back, { type: 'speed-round' }],
  };
}

/** Opens the next square. Alone that counts a turn, or a speed round would be a free best score. */
export function tick(state: GameState): Step | WallRefusal {
  if (state.phase.tag !== 'speed' || state.phase.wall !== 'running') return { refused: 'not-now' };
  const [square] = unmatchedSquares(state);
  if (!square) return end(state, 'draw');
  const turnsTaken = state.turnsTaken + Number(isSolo(state));
  return {
    state: { ...state, turnsTaken, matched: [...state.matched, square] },
    events: [{ type: 'ticked', square }],
  };
}

export function buzz(state: GameState, seat: Seat): Step | WallRefusal {
  const { phase } = state;
  if (phase.tag !== 'speed' || phase.wall !== 'running') return { refused: 'not-now' };
  if (phase.shutOut.includes(seat)) return { refused: 'not-now' };
  return {
    state: { ...state, turn: seat, phase: { ...phase, wall: 'stopped' } },
    events: [{ type: 'buzzed', seat }],
  };
}

/** For the seat that buzzed and had no right answer. */
export function shutOut(state: GameState, why?: CutShort): Step {
  const { turn, racks } = state;
  const isLast = seatsOut(state).length + 1 === racks.length;
  return after(
    [{ type: 'shut-out', seat: turn, ...(why && { why }) }],
    isLast ? end(state, 'draw') : { state: running(state, turn), events: [] },
  );
}

function running(state: GameState, ...alsoOut: Seat[]): GameState {
  const shutOut = [...seatsOut(state), ...alsoOut];
  return { ...state, phase: { tag: 'speed', wall: 'running', shutOut } };
}

function seatsOut({ phase }: GameState): readonly Seat[] {
  return phase.tag === 'speed' ? phase.shutOut : [];
}
