import { call, match, matchableSquares, playWinnings, stepOfUsing, transfer } from './matching';
import { rulesetOf } from './rulesets/rulesets';
import { beforeSpeedRound, buzz, isAnswering, shutOut, startSpeedRound, tick } from './speed-round';
import {
  Action,
  CutShort,
  Deal,
  FRESH_TURN,
  GameEvent,
  GameState,
  Hint,
  SavedAction,
  Step,
  WallRefusal,
  after,
  end,
  isSolo,
  nextTurn,
  pay,
  seatAfter,
  seatsOf,
  sightingsOf,
  spareSquares,
  squaresUp,
  unmatchedSquares,
} from './state';

/** All else is for the seat in control. */
const FOR_ANY_SEAT: readonly Action['type'][] = ['give-up', 'speed', 'buzz'];

export function startGame(deal: Deal): GameState {
  return {
    deal,
    matched: spareSquares(deal),
    unplayed: [],
    racks: deal.carried,
    cash: deal.carried.map(() => 0),
    promised: deal.carried.map(() => 0),
    tokens: deal.carried.map(() => []),
    turn: deal.first,
    turnsTaken: 0,
    hints: [],
    secondTry: false,
    phase: deal.speed ? beforeSpeedRound(deal) : FRESH_TURN,
  };
}

export function act(before: GameState, action: Action): Step | WallRefusal {
  const state = { ...before, secondTry: false };
  if (state.phase.tag === 'over') return { refused: 'round-over' };
  const entitled = FOR_ANY_SEAT.includes(action.type) ? seatsOf(state.deal) : [state.turn];
  if (!entitled.includes(action.seat)) return { refused: 'not-your-turn' };
  switch (action.type) {
    case 'call':
      return call(state, action.square);
    case 'transfer':
      return transfer(state, action.prize, action.from, action.to);
    case 'use':
      return stepOfUsing(before, action.token) ?? { refused: 'not-now' };
    case 'guess':
      if (!mayGuess(state)) {
        return { refused: state.phase.tag === 'speed' ? 'buzz-first' : 'match-first' };
      }
      if (action.right) return win(state);
      return action.close && !before.secondTry ? guessClose(state) : guessWrong(state);
    case 'pass':
      return mayPass(state) ? pass(state) : { refused: 'not-now' };
    case 'hint':
      return mayHint(state) ? hint(state, action.text) : { refused: 'no-hint-left' };
    case 'speed':
      return startSpeedRound(state);
    case 'tick':
      return tick(state);
    case 'buzz':
      return buzz(state, action.seat);
    case 'help':
      return help(state, action.squares);
    case 'skip':
      if (!maySkip(state)) return { refused: 'nothing-to-skip' };
      return skip(state, action.timedOut ? 'timed-out' : 'skipped');
    case 'give-up':
      return end(state, 'gave-up');
  }
}

/** Those that no Undo has taken back. */
export function standingActions(saved: readonly SavedAction[]): Action[] {
  const standing: Action[] = [];
  for (const action of saved) {
    if (action.type === 'undo') standing.splice(Math.max(0, standing.length - action.count));
    else standing.push(action);
  }
  return standing;
}

/** The last state and every event on the way. Null if the rules refuse one of the actions. */
export function replay(deal: Deal, actions: readonly SavedAction[]): Step | null {
  let state = startGame(deal);
  const events: GameEvent[] = deal.headStart
    ? [{ type: 'head-start', shown: sightingsOf(deal, deal.headStart) }]
    : [];
  for (const action of standingActions(actions)) {
    const step = act(state, action);
    if ('refused' in step) return null;
    state = step.state;
    events.push(...step.events);
  }
  return { state, events };
}

export function mayGuess(state: GameState): boolean {
  const { deal, phase, matched } = state;
  if (phase.tag === 'over' || phase.tag === 'speed') return isAnswering(state);
  if (deal.pairs?.mustClear) return phase.tag === 'final';
  if (isSolo(state)) return matched.length > spareSquares(deal).length;
  return phase.tag === 'final' || ('up' in phase && phase.guessEarned);
}

export function mayPass(state: GameState): boolean {
  const { phase } = state;
  if (isAnswering(state)) return true;
  // Alone, there is nobody to pass to: a pass only puts a square back.
  if (isSolo(state)) return phase.tag === 'call' && phase.up.length > 0;
  return phase.tag === 'call' || phase.tag === 'final';
}

export function mayHint(state: GameState): boolean {
  const { deal, hints, phase } = state;
  const inPlay = phase.tag !== 'over' && phase.tag !== 'speed';
  return isSolo(state) && inPlay && hints.length < rulesetOf(deal).soloHints;
}

function maySkip(state: GameState): boolean {
  const { tag } = state.phase;
  return tag === 'speed' ? isAnswering(state) : !isSolo(state) || tag === 'call';
}

function pass(state: GameState, why?: CutShort): Step {
  if (isAnswering(state)) return shutOut(state, why);
  const passed: GameEvent = {
    type: 'passed',
    seat: state.turn,
    squares: squaresUp(state),
    ...(why && { why }),
  };
  if (state.phase.tag !== 'final') return { state: nextTurn(state), events: [passed] };
  return after([passed], nextFinalGuess(state, state.phase.guessesLeft - 1));
}

/** Ends a turn wherever it stands. The seat keeps what it has won, and any choice lapses. */
function skip(state: GameState, why: CutShort): Step {
  const { tag } = state.phase;
  if (tag !== 'bonus' && tag !== 'transfer') return pass(state, why);
  const step = tag === 'bonus' ? match(state, squaresUp(state)) : playWinnings(state);
  return after(step.events, skip(step.state, why));
}

/** The squares open and win nothing. The seat in control keeps its turn, and may guess. */
function help(state: GameState, squares: readonly number[]): Step | WallRefusal {
  const closed = matchableSquares(state).filter((square) => squares.includes(square));
  if (state.phase.tag !== 'call' || closed.length !== 2 || squares.length !== 2) {
    return { refused: 'nothing-to-open' };
  }
  const others = squaresUp(state).filter((square) => !squares.includes(square));
  const events: GameEvent[] = [{ type: 'helped', shown: sightingsOf(state.deal, squares) }];
  if (others.length) events.unshift({ type: 'turned-back', seat: state.turn, squares: others });
  return after(events, playWinnings({ ...state, matched: [...state.matched, ...squares] }));
}

/** Costs nothing, not even a solo turn: it is the second try that counts. */
function guessClose(state: GameState): Step {
  return {
    state: { ...state, secondTry: true },
    events: [{ type: 'guessed-close', seat: state.turn }],
  };
}

function guessWrong(state: GameState): Step {
  const { phase } = state;
  const events: GameEvent[] = [{ type: 'guessed-wrong', seat: state.turn }];
  if (isAnswering(state)) return after(events, shutOut(state));
  if (isSolo(state)) return { state: { ...state, turnsTaken: state.turnsTaken + 1 }, events };
  if (phase.tag === 'final') return after(events, nextFinalGuess(state, phase.guessesLeft - 1));
  return {
    state: 'up' in phase ? { ...state, phase: { ...phase, guessEarned: false } } : state,
    events,
  };
}

function hint(state: GameState, text: Hint): Step {
  return { state: { ...state, hints: [...state.hints, text] }, events: [{ type: 'hinted', text }] };
}

function nextFinalGuess(state: GameState, guessesLeft: number): Step {
  if (guessesLeft === 0) return end(state, 'draw');
  const turn = seatAfter(state.turn, state.deal);
  return { state: { ...state, turn, phase: { tag: 'final', guessesLeft } }, events: [] };
}

function win(state: GameState): Step {
  const { deal, turn, promised } = state;
  const consolation =
    state.racks[turn].length || deal.contenders ? 0 : rulesetOf(deal).emptyRackCents;
  const paid = pay(state, promised[turn] || consolation);
  const racks = state.racks.map((rack, owner) => (owner === turn ? rack : []));
  // Once the orphans have opened, no square is left closed.
  const opened = state.phase.tag === 'final' ? unmatchedSquares(state) : [];
  return end({ ...paid, racks, matched: [...state.matched, ...opened] }, 'won');
}
