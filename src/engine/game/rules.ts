import { isWild, rulesetOf, specialOf } from './rulesets';
import {
  Action,
  Content,
  Deal,
  GameEvent,
  GameState,
  Outcome,
  Phase,
  Refusal,
  Seat,
  Step,
  contentsOf,
  isSolo,
  matchKey,
  pay,
  seatAfter,
  seatsOf,
  squaresUp,
  unmatchedSquares,
  withoutCopy,
} from './state';

const FRESH_TURN: Phase = { tag: 'call', up: [], justMatched: false };
const AFTER_MATCH: Phase = { tag: 'call', up: [], justMatched: true };

export function startGame(deal: Deal): GameState {
  return {
    deal,
    matched: [],
    unplayed: [],
    racks: deal.carried,
    cash: deal.carried.map(() => 0),
    turn: deal.first,
    turnsTaken: 0,
    hints: [],
    secondTry: false,
    phase: FRESH_TURN,
  };
}

/** Only the seat in control may act, except that any seat may give up. */
export function act(before: GameState, action: Action): Step | Refusal {
  const state = { ...before, secondTry: false };
  if (state.phase.tag === 'over') return { refused: 'The game is over.' };
  const entitled = action.type === 'give-up' ? seatsOf(state.deal) : [state.turn];
  if (!entitled.includes(action.seat)) return { refused: 'It is not your turn.' };
  switch (action.type) {
    case 'call':
      return call(state, action.square);
    case 'transfer':
      return transfer(state, action.prize, action.from, action.to);
    case 'guess':
      if (!mayGuess(state)) return { refused: 'Make a match before you guess.' };
      if (action.right) return win(state);
      return action.close && !before.secondTry ? guessClose(state) : guessWrong(state);
    case 'pass':
      return mayPass(state) ? pass(state) : { refused: 'You cannot pass now.' };
    case 'hint':
      return mayHint(state) ? hint(state, action.text) : { refused: 'No hint is left.' };
    case 'give-up':
      return end(state, 'gave-up');
  }
}

/** The last state and every event on the way. Null if the rules refuse one of the actions. */
export function replay(deal: Deal, actions: readonly Action[]): Step | null {
  let state = startGame(deal);
  const events: GameEvent[] = [];
  for (const action of actions) {
    const step = act(state, action);
    if ('refused' in step) return null;
    state = step.state;
    events.push(...step.events);
  }
  return { state, events };
}

export function mayGuess(state: GameState): boolean {
  const { phase, matched } = state;
  if (phase.tag === 'over') return false;
  if (isSolo(state)) return matched.length > 0;
  return phase.tag === 'final' || (phase.tag === 'call' && phase.justMatched);
}

export function mayPass(state: GameState): boolean {
  const { phase } = state;
  // Alone, there is nobody to pass to: a pass only puts a square back.
  if (isSolo(state)) return phase.tag === 'call' && phase.up.length > 0;
  return phase.tag === 'call' || phase.tag === 'final';
}

export function mayHint(state: GameState): boolean {
  const { deal, hints, phase } = state;
  return isSolo(state) && phase.tag !== 'over' && hints.length < rulesetOf(deal).soloHints;
}

function after(earlier: readonly GameEvent[], { state, events }: Step): Step {
  return { state, events: [...earlier, ...events] };
}

function call(state: GameState, square: number): Step | Refusal {
  const { phase, deal } = state;
  if (phase.tag !== 'call' && phase.tag !== 'bonus') return { refused: 'No square can be called.' };
  if (!unmatchedSquares(state).includes(square) || phase.up.includes(square)) {
    return { refused: `Square ${square} is not closed.` };
  }
  const up = [...phase.up, square];
  const turned: GameState = {
    ...state,
    phase:
      phase.tag === 'bonus'
        ? { tag: 'bonus', up, callsLeft: phase.callsLeft - 1 }
        : { tag: 'call', up, justMatched: false },
  };
  const content = deal.squares[square - 1];
  const special = specialOf(rulesetOf(deal), content)?.called?.(turned);
  return after(
    [{ type: 'called', square, content }, ...(special?.events ?? [])],
    compareCalls(special?.state ?? turned),
  );
}

function compareCalls(state: GameState): Step {
  const { phase, deal } = state;
  const up = squaresUp(state);
  const natural = contentsOf(state, up).filter((content) => !isWild(rulesetOf(deal), content));
  if (phase.tag === 'bonus' ? phase.callsLeft > 0 : up.length < 2) return { state, events: [] };
  if (phase.tag === 'bonus') return match(state, natural, false);
  if (natural.length < 2) return match(state, natural, true);
  if (matchKey(natural[0]) === matchKey(natural[1])) return match(state, [natural[0]], false);
  return { state: nextTurn(state), events: [{ type: 'missed', seat: state.turn, squares: up }] };
}

function match(state: GameState, won: readonly Content[], wild: boolean): Step {
  const [seat, squares] = [state.turn, squaresUp(state)];
  const prizes = won.flatMap(({ prize }) => prize ?? []);
  const racks = state.racks.map((rack, owner) => (owner === seat ? [...rack, ...prizes] : rack));
  return after(
    [{ type: 'matched', seat, squares, won, wild }],
    playWinnings({ ...state, racks, matched: [...state.matched, ...squares], unplayed: won }),
  );
}

/** Plays each special square that was won, and stops at the first that needs a choice. */
function playWinnings(before: GameState): Step {
  const [next, ...unplayed] = before.unplayed;
  const state = { ...before, unplayed, phase: AFTER_MATCH };
  if (!next) return matchRemains(state) ? { state, events: [] } : openBoard(state);
  const step = specialOf(rulesetOf(state.deal), next)?.won?.(state) ?? { state, events: [] };
  return step.state.phase === AFTER_MATCH ? after(step.events, playWinnings(step.state)) : step;
}

function matchRemains(state: GameState): boolean {
  const left = contentsOf(state, unmatchedSquares(state));
  const hasWild = left.some((content) => isWild(rulesetOf(state.deal), content));
  return new Set(left.map(matchKey)).size < left.length || (hasWild && left.length > 1);
}

function openBoard(state: GameState): Step {
  const phase: Phase = { tag: 'final', guessesLeft: state.racks.length };
  return { state: { ...state, phase }, events: [{ type: 'board-opened' }] };
}

function transfer(state: GameState, prizeId: string, from: Seat, to: Seat): Step | Refusal {
  if (state.phase.tag !== 'transfer') return { refused: 'No prize is to be moved.' };
  const due = state.phase.transfer;
  if (!due.from.includes(from) || !due.to.includes(to)) {
    return { refused: 'No prize is to move between those racks.' };
  }
  const prize = state.racks[from].find(({ id }) => id === prizeId);
  if (!prize) return { refused: 'That prize is not on the rack.' };
  const racks = state.racks.map((rack, owner) =>
    owner === from ? withoutCopy(rack, prizeId) : owner === to ? [...rack, prize] : rack,
  );
  return after(
    [{ type: 'transferred', kind: due.kind, prize, from, to }],
    playWinnings({ ...state, racks }),
  );
}

function pass(state: GameState): Step {
  const passed: GameEvent = { type: 'passed', seat: state.turn, squares: squaresUp(state) };
  if (state.phase.tag !== 'final') return { state: nextTurn(state), events: [passed] };
  return after([passed], nextFinalGuess(state, state.phase.guessesLeft - 1));
}

/** Costs nothing, not even a solo turn: it is the second try that counts. */
function guessClose(state: GameState): Step {
  return {
    state: { ...state, secondTry: true },
    events: [{ type: 'guessed-close', seat: state.turn }],
  };
}

function guessWrong(state: GameState): Step {
  const events: GameEvent[] = [{ type: 'guessed-wrong', seat: state.turn }];
  if (isSolo(state)) return { state: { ...state, turnsTaken: state.turnsTaken + 1 }, events };
  if (state.phase.tag !== 'final') return { state: { ...state, phase: FRESH_TURN }, events };
  return after(events, nextFinalGuess(state, state.phase.guessesLeft - 1));
}

function hint(state: GameState, text: string): Step {
  return { state: { ...state, hints: [...state.hints, text] }, events: [{ type: 'hinted', text }] };
}

function nextFinalGuess(state: GameState, guessesLeft: number): Step {
  if (guessesLeft === 0) return end(state, 'draw');
  const turn = seatAfter(state.turn, state.deal);
  return { state: { ...state, turn, phase: { tag: 'final', guessesLeft } }, events: [] };
}

function win(state: GameState): Step {
  const { emptyRackCents } = rulesetOf(state.deal);
  const paid = state.racks[state.turn].length ? state : pay(state, emptyRackCents);
  const racks = state.racks.map((rack, owner) => (owner === state.turn ? rack : []));
  // Once the orphans have opened, no square is left closed.
  const opened = state.phase.tag === 'final' ? unmatchedSquares(state) : [];
  return end({ ...paid, racks, matched: [...state.matched, ...opened] }, 'won');
}

function end(state: GameState, outcome: Outcome): Step {
  return {
    state: { ...state, phase: { tag: 'over', outcome } },
    events: [{ type: 'ended', outcome }],
  };
}

function nextTurn(state: GameState): GameState {
  const turn = seatAfter(state.turn, state.deal);
  return { ...state, turn, turnsTaken: state.turnsTaken + 1, phase: FRESH_TURN };
}
