// From a call to a match or a miss, and all that a match wins.
import { isWild, rulesetOf, specialOf } from './rulesets/rulesets';
import { SpecialSquare, isToken } from './special-squares';
import {
  Content,
  GameEvent,
  GameState,
  Phase,
  Step,
  WallRefusal,
  after,
  belongTogether,
  contentsOf,
  forTurn,
  matchKey,
  nextTurn,
  sightingsOf,
  squaresUp,
  unmatchedSquares,
  withoutCopy,
} from './state';
import { Seat } from '../../seats';

const AFTER_MATCH: Phase = { tag: 'call', up: [], guessEarned: true };

export function call(state: GameState, square: number): Step | WallRefusal {
  const { phase, deal } = state;
  if (!('up' in phase)) return { refused: 'not-now' };
  if (!unmatchedSquares(state).includes(square) || phase.up.includes(square)) {
    return { refused: 'no-such-square' };
  }
  const content = deal.squares[square - 1];
  const called: GameEvent = { type: 'called', square, content };
  const special = specialIn(state, content);
  if (special?.alone) return after([called], special.alone(state, square));
  const calling = { up: [...phase.up, square], guessEarned: false };
  const turned: GameState = {
    ...state,
    phase:
      phase.tag === 'bonus'
        ? { tag: 'bonus', ...calling, callsLeft: phase.callsLeft - 1 }
        : { tag: 'call', ...calling },
  };
  const step = special?.called?.(turned) ?? { state: turned, events: [] };
  return after([called, ...step.events], compareCalls(step.state));
}

/** The squares that can still be part of a match, those that are up included. */
export function matchableSquares(state: GameState): number[] {
  return unmatchedSquares(state).filter(
    (square) => !specialIn(state, state.deal.squares[square - 1])?.alone,
  );
}

export function areMatch({ deal }: GameState, one: number, other: number): boolean {
  const pair = [deal.squares[one - 1], deal.squares[other - 1]];
  const wild = pair.some((content) => isWild(rulesetOf(deal), content));
  return one !== other && (wild || belongTogether(pair[0], pair[1], deal.pairs?.list));
}

function specialIn({ deal }: GameState, content: Content): SpecialSquare | undefined {
  return specialOf(rulesetOf(deal), content);
}

function compareCalls(state: GameState): Step {
  const { phase, deal } = state;
  const up = squaresUp(state);
  if (phase.tag === 'bonus') {
    const callsRemain = phase.callsLeft > 0 && matchableSquares(state).length > up.length;
    return callsRemain ? { state, events: [] } : match(state, up);
  }
  if (up.length < 2) return { state, events: [] };
  const last = up[up.length - 1];
  const cents = (square: number): number => deal.squares[square - 1].prize?.cents ?? 0;
  // A Wild that is a third call could match either, and takes the dearer.
  const [partner] = up
    .filter((square) => areMatch(state, square, last))
    .sort((one, other) => cents(other) - cents(one));
  return partner ? match(state, [partner, last]) : miss(state);
}

function miss(state: GameState): Step {
  const [seat, squares] = [state.turn, squaresUp(state)];
  const token = state.tokens[seat].find((kind) => specialIn(state, { kind })?.missed);
  const reprieve =
    token &&
    squares.length === 2 &&
    specialIn(state, { kind: token })?.missed?.(spend(state, token));
  return reprieve || { state: nextTurn(state), events: [{ type: 'missed', seat, squares }] };
}

/** Opens the squares, racks what they win, and turns back any other that is up. */
export function match(state: GameState, called: readonly number[]): Step {
  const { deal, turn: seat, phase } = state;
  const contents = contentsOf(state, called);
  const natural = contents.filter((content) => !isWild(rulesetOf(deal), content));
  const won = phase.tag === 'bonus' || deal.pairs ? natural : natural.slice(0, 1);
  const wild = phase.tag !== 'bonus' && natural.length < 2;
  const partners = contents.some((content) => specialIn(state, content)?.opensPartner)
    ? unmatchedSquares(state).filter(
        (square) =>
          !called.includes(square) &&
          won.map(matchKey).includes(matchKey(deal.squares[square - 1])),
      )
    : [];
  const squares = [...called, ...partners];
  const others = squaresUp(state).filter((square) => !squares.includes(square));
  const events: GameEvent[] = [];
  if (partners.length) events.push({ type: 'partner', shown: sightingsOf(deal, partners) });
  events.push({ type: 'matched', seat, squares, won, wild });
  if (others.length) events.push({ type: 'turned-back', seat, squares: others });
  const prizes = won.flatMap(({ prize }) => prize ?? []);
  const tokens = won.flatMap((content) => (isToken(specialIn(state, content)) ? content.kind : []));
  return after(
    events,
    playWinnings({
      ...state,
      racks: forTurn(state, state.racks, (rack) => [...rack, ...prizes]),
      tokens: forTurn(state, state.tokens, (held) => [...held, ...tokens]),
      matched: [...state.matched, ...squares],
      unplayed: won,
    }),
  );
}

/** Plays each special square that was won, and stops at the first that needs a choice. */
export function playWinnings(before: GameState): Step {
  const [next, ...unplayed] = before.unplayed;
  const state = { ...before, unplayed, phase: AFTER_MATCH };
  if (!next) return matchRemains(state) ? { state, events: [] } : afterLastMatch(state);
  const step = specialIn(state, next)?.won?.(state) ?? { state, events: [] };
  return step.state.phase === AFTER_MATCH ? after(step.events, playWinnings(step.state)) : step;
}

function matchRemains(state: GameState): boolean {
  const left = matchableSquares(state);
  return left.some((one) => left.some((other) => areMatch(state, one, other)));
}

/** There is no later match to save a token for, so it is used before the board opens. */
function afterLastMatch(state: GameState): Step {
  const token = usableToken(state);
  const used = token && stepOfUsing(state, token);
  if (used) return used;
  const phase: Phase = { tag: 'final', guessesLeft: state.racks.length };
  return { state: { ...state, phase }, events: [{ type: 'board-opened' }] };
}

export function usableToken(state: GameState): string | null {
  return state.tokens[state.turn].find((token) => stepOfUsing(state, token)) ?? null;
}

/** Null unless the seat in control holds the token, has matched and not yet guessed, and would gain. */
export function stepOfUsing(state: GameState, token: string): Step | null {
  const { phase, turn, tokens, secondTry } = state;
  const justMatched = phase.tag === 'call' && phase.guessEarned && !secondTry;
  if (!justMatched || !tokens[turn].includes(token)) return null;
  const step = specialIn(state, { kind: token })?.used?.(spend(state, token));
  if (!step || step.state.phase === phase) return null;
  return after([{ type: 'token-used', seat: turn, token }], step);
}

function spend(state: GameState, token: string): GameState {
  return { ...state, tokens: forTurn(state, state.tokens, (held) => withoutToken(held, token)) };
}

export function withoutToken(held: readonly string[], token: string): string[] {
  return held.filter((_, index) => index !== held.indexOf(token));
}

export function transfer(
  state: GameState,
  prizeId: string,
  from: Seat,
  to: Seat,
): Step | WallRefusal {
  if (state.phase.tag !== 'transfer') return { refused: 'not-now' };
  const due = state.phase.transfer;
  if (!due.from.includes(from) || !due.to.includes(to)) {
    return { refused: 'not-now' };
  }
  const prize = state.racks[from].find(({ id }) => id === prizeId);
  if (!prize) return { refused: 'not-now' };
  const racks = state.racks.map((rack, owner) =>
    owner === from ? withoutCopy(rack, prizeId) : owner === to ? [...rack, prize] : rack,
  );
  return after(
    [{ type: 'transferred', kind: due.kind, prize, from, to }],
    playWinnings({ ...state, racks }),
  );
}
