import {
  Action,
  Content,
  DOUBLE_WILD_CENTS,
  Deal,
  EMPTY_RACK_CENTS,
  GameEvent,
  GameState,
  MAX_HINTS,
  Outcome,
  Phase,
  Refusal,
  Step,
  TransferKind,
  matchKey,
  otherSeat,
  sourceSeat,
  squaresUp,
  withoutCopy,
} from './state';

const FRESH_TURN: Phase = { tag: 'call', up: [], justMatched: false };

export function startGame(deal: Deal): GameState {
  return {
    deal,
    matched: [],
    racks: deal.carried,
    cash: deal.carried.map(() => 0),
    turn: deal.first,
    turnsTaken: 0,
    hints: [],
    phase: FRESH_TURN,
  };
}

export function act(state: GameState, action: Action): Step | Refusal {
  if (state.phase.tag === 'over') return { refused: 'The game is over.' };
  switch (action.type) {
    case 'call':
      return call(state, action.square);
    case 'transfer':
      return transfer(state, action.prize);
    case 'guess':
      if (!mayGuess(state)) return { refused: 'Make a match before you guess.' };
      return action.right ? win(state) : guessWrong(state, action.text);
    case 'pass':
      return mayPass(state) ? pass(state) : { refused: 'You cannot pass now.' };
    case 'hint':
      return hint(state, action.text);
    case 'give-up':
      return end(state, 'gave-up');
  }
}

/** Null if the rules refuse one of the actions. */
export function replay(deal: Deal, actions: readonly Action[]): GameState | null {
  let state = startGame(deal);
  for (const action of actions) {
    const step = act(state, action);
    if ('refused' in step) return null;
    state = step.state;
  }
  return state;
}

export function mayGuess({ deal, phase, matched }: GameState): boolean {
  if (phase.tag === 'over') return false;
  if (deal.players === 1) return matched.length > 0;
  return phase.tag === 'final' || (phase.tag === 'call' && phase.justMatched);
}

export function mayPass({ deal, phase }: GameState): boolean {
  // Alone, there is nobody to pass to: a pass only puts a square back.
  if (deal.players === 1) return phase.tag === 'call' && phase.up.length > 0;
  return phase.tag === 'call' || phase.tag === 'final';
}

function after(earlier: readonly GameEvent[], { state, events }: Step): Step {
  return { state, events: [...earlier, ...events] };
}

function call(state: GameState, square: number): Step | Refusal {
  const { phase, deal } = state;
  if (phase.tag !== 'call' && phase.tag !== 'bonus') return { refused: 'No square can be called.' };
  if (!closedSquares(state).includes(square) || phase.up.includes(square)) {
    return { refused: `Square ${square} is not closed.` };
  }
  const up = [...phase.up, square];
  const contents = up.map((number) => deal.squares[number - 1]);
  const called: GameEvent = { type: 'called', square, content: deal.squares[square - 1] };
  return after([called], settleCalls(state, up, contents));
}

function settleCalls(state: GameState, up: number[], contents: Content[]): Step {
  const natural = contents.filter((content) => content.kind !== 'wild');
  const waiting = (phase: Phase): Step => ({ state: { ...state, phase }, events: [] });
  if (up.length === 1) return waiting({ tag: 'call', up, justMatched: false });
  if (up.length === 3) return waiting({ tag: 'bonus', up });
  if (up.length === 4) return match(state, up, natural, false);
  if (natural.length === 0) return doubleWild(state, up);
  if (natural.length === 1) return match(state, up, natural, true);
  if (matchKey(natural[0]) === matchKey(natural[1])) return match(state, up, [natural[0]], false);
  return { state: nextTurn(state), events: [{ type: 'missed', seat: state.turn, squares: up }] };
}

function doubleWild(state: GameState, up: number[]): Step {
  const paid = pay(state, DOUBLE_WILD_CENTS);
  const step: Step =
    closedSquares(state).length === up.length
      ? match(paid, up, [], false)
      : { state: { ...paid, phase: { tag: 'bonus', up } }, events: [] };
  return after([{ type: 'double-wild', seat: state.turn }], step);
}

function match(state: GameState, squares: number[], won: Content[], wild: boolean): Step {
  const seat = state.turn;
  const prizes = won.flatMap((content) => (content.kind === 'prize' ? [content.prize] : []));
  const transfers = won.flatMap(({ kind }) => (kind === 'take' || kind === 'forfeit' ? kind : []));
  const racks = state.racks.map((rack, owner) => (owner === seat ? [...rack, ...prizes] : rack));
  return after(
    [{ type: 'matched', seat, squares, won, wild }],
    playTransfers({ ...state, racks, matched: [...state.matched, ...squares] }, transfers),
  );
}

/** Stops at the first transfer that has a prize to move; with none left, play goes on. */
function playTransfers(state: GameState, queue: readonly TransferKind[]): Step {
  if (queue.length === 0) return playOn(state);
  const [kind, ...rest] = queue;
  if (state.racks[sourceSeat(kind, state.turn)].length > 0) {
    return { state: { ...state, phase: { tag: 'transfer', queue } }, events: [] };
  }
  return after([{ type: 'nothing-to-move', seat: state.turn, kind }], playTransfers(state, rest));
}

function playOn(state: GameState): Step {
  const keys = closedSquares(state).map((square) => matchKey(state.deal.squares[square - 1]));
  const matchRemains =
    new Set(keys).size < keys.length || (keys.includes('wild') && keys.length > 1);
  const phase: Phase = matchRemains
    ? { tag: 'call', up: [], justMatched: true }
    : { tag: 'final', lastChance: false };
  return { state: { ...state, phase }, events: matchRemains ? [] : [{ type: 'board-opened' }] };
}

function transfer(state: GameState, prizeId: string): Step | Refusal {
  if (state.phase.tag !== 'transfer') return { refused: 'No prize is to be moved.' };
  const [kind, ...rest] = state.phase.queue;
  const source = sourceSeat(kind, state.turn);
  const prize = state.racks[source].find(({ id }) => id === prizeId);
  if (!prize) return { refused: 'That prize is not on the rack.' };
  const racks = state.racks.map((rack, owner) =>
    owner === source ? withoutCopy(rack, prizeId) : [...rack, prize],
  );
  return after(
    [{ type: 'transferred', seat: state.turn, kind, prize }],
    playTransfers({ ...state, racks }, rest),
  );
}

function pass(state: GameState): Step {
  const passed: GameEvent = { type: 'passed', seat: state.turn, squares: squaresUp(state) };
  if (state.phase.tag === 'final') return after([passed], endFinalGuess(state));
  return { state: nextTurn(state), events: [passed] };
}

function guessWrong(state: GameState, text: string): Step {
  const events: GameEvent[] = [{ type: 'guessed-wrong', seat: state.turn, text }];
  if (state.deal.players === 1) {
    return { state: { ...state, turnsTaken: state.turnsTaken + 1 }, events };
  }
  if (state.phase.tag === 'final') return after(events, endFinalGuess(state));
  return { state: { ...state, phase: FRESH_TURN }, events };
}

function hint(state: GameState, text: string): Step | Refusal {
  if (state.deal.players > 1 || state.hints.length === MAX_HINTS)
    return { refused: 'No hint is left.' };
  return { state: { ...state, hints: [...state.hints, text] }, events: [{ type: 'hinted', text }] };
}

function endFinalGuess(state: GameState): Step {
  if (state.phase.tag === 'final' && state.phase.lastChance) return end(state, 'draw');
  const phase: Phase = { tag: 'final', lastChance: true };
  return { state: { ...state, turn: otherSeat(state.turn), phase }, events: [] };
}

function win(state: GameState): Step {
  const paid = state.racks[state.turn].length ? state : pay(state, EMPTY_RACK_CENTS);
  const racks = state.racks.map((rack, owner) => (owner === state.turn ? rack : []));
  // Once the orphans have opened, no square is left closed.
  const opened = state.phase.tag === 'final' ? closedSquares(state) : [];
  return end({ ...paid, racks, matched: [...state.matched, ...opened] }, 'won');
}

function end(state: GameState, outcome: Outcome): Step {
  return {
    state: { ...state, phase: { tag: 'over', outcome } },
    events: [{ type: 'ended', outcome }],
  };
}

function nextTurn(state: GameState): GameState {
  const turn = state.deal.players === 2 ? otherSeat(state.turn) : state.turn;
  return { ...state, turn, turnsTaken: state.turnsTaken + 1, phase: FRESH_TURN };
}

function pay(state: GameState, cents: number): GameState {
  return {
    ...state,
    cash: state.cash.map((held, seat) => held + (seat === state.turn ? cents : 0)),
  };
}

export function closedSquares({ deal, matched }: GameState): number[] {
  return deal.squares.map((_, index) => index + 1).filter((square) => !matched.includes(square));
}
