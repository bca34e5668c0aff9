import fc from 'fast-check';
import { parse } from 'valibot';
import { PUZZLE } from '../../testing/table';
import { seededRandom } from '../random';
import { SAVED_GAMES } from '../../app/data/saved-game';
import { dealBoard } from './deal';
import { act, closedSquares, replay, startGame } from './rules';
import { FRESH_TALLY, openingTable } from './series';
import { Action, GameState, Step, matchKey, sourceSeat, squaresUp } from './state';
import { publicView } from './view';

/** An action that brings the end nearer, chosen with the deal in plain sight. */
function progress(state: GameState): Action {
  const { phase, deal } = state;
  if (phase.tag === 'transfer') {
    return { type: 'transfer', prize: state.racks[sourceSeat(phase.queue[0], state.turn)][0].id };
  }
  if (phase.tag === 'final') return { type: 'guess', text: '', right: deal.players === 1 };
  const [up] = squaresUp(state);
  const free = closedSquares(state).filter((square) => !squaresUp(state).includes(square));
  const key = (square: number) => matchKey(deal.squares[square - 1]);
  const pairs = (one: number, other: number) =>
    one !== other && (key(one) === key(other) || [key(one), key(other)].includes('wild'));
  const square = free.find((one) =>
    up ? pairs(one, up) : free.some((other) => pairs(one, other)),
  );
  return { type: 'call', square: square ?? free[0] };
}

const anyMove = fc.oneof(
  { weight: 30, arbitrary: fc.constant(null) },
  {
    weight: 30,
    arbitrary: fc.integer({ min: 0, max: 31 }).map((square): Action => ({ type: 'call', square })),
  },
  fc.constantFrom<Action>(
    { type: 'pass' },
    { type: 'guess', text: 'no', right: false },
    { type: 'transfer', prize: 'kayak' },
  ),
);

interface Played {
  before: GameState;
  action: Action;
  step?: Step;
}

/** Plays random games, about half of whose moves are purposeful, and checks each. */
function forRandomGames(check: (history: Played[], last: GameState) => void) {
  const games = fc.property(
    fc.constantFrom<1 | 2>(1, 2),
    fc.nat(),
    fc.array(anyMove, { maxLength: 150, size: 'max' }),
    (players, seed, moves) => {
      let state = deepFreeze(startGame(dealBoard(openingTable(players), seededRandom(seed))));
      const history = moves.map((move): Played => {
        const before = state;
        const action = move ?? progress(state);
        const step = act(state, action);
        if ('refused' in step) return { before, action };
        state = deepFreeze(step.state);
        return { before, action, step };
      });
      check(history, state);
    },
  );
  expect(() => fc.assert(games, { seed: 1958, numRuns: 120 })).not.toThrow();
}

function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

function same(actual: unknown, expected: unknown) {
  const [one, other] = [actual, expected].map((value) => JSON.stringify(value));
  if (one !== other) throw new Error(`${one} is not ${other}`);
}

describe('in random games', () => {
  it('every game can reach an end without giving up', () => {
    forRandomGames((_, last) => {
      let state = last;
      for (let moves = 0; moves < 60 && state.phase.tag !== 'over'; moves++) {
        state = (act(state, progress(state)) as Step).state;
      }
      same(state.phase.tag, 'over');
    });
  });

  it('a transfer neither creates nor loses a prize', () => {
    let transfers = 0;
    const held = (state: GameState) =>
      state.racks
        .flat()
        .map(({ id }) => id)
        .sort();
    forRandomGames((history) => {
      for (const { before, action, step } of history) {
        if (!step || action.type !== 'transfer') continue;
        transfers++;
        same([held(step.state), step.state.cash], [held(before), before.cash]);
        same(Math.abs(step.state.racks[0].length - before.racks[0].length), 1);
      }
    });
    expect(transfers).toBeGreaterThan(50);
  });

  it('a refused action changes nothing, and a replayed save equals the game', () => {
    forRandomGames((history, last) => {
      const actions = history.filter(({ step }) => step).map(({ action }) => action);
      const players = ['Ann', 'Bob'].slice(0, last.deal.players);
      const tallies = players.map(() => FRESH_TALLY);
      const game = {
        id: 'test',
        link: { players },
        gamesBefore: 0,
        tallies,
        deal: last.deal,
        puzzle: PUZZLE,
        actions,
      };
      const [loaded] = parse(SAVED_GAMES.schema, JSON.parse(JSON.stringify([game])));
      same({ ...replay(loaded.deal, loaded.actions), deal: null }, { ...last, deal: null });
    });
  });

  it('the public view is the same whatever the closed squares hold', () => {
    forRandomGames((history) => {
      for (const { before } of history) {
        const squares = before.deal.squares.map((content, index) =>
          squaresUp(before).includes(index + 1) ? content : ({ kind: 'wild' } as const),
        );
        same(publicView({ ...before, deal: { ...before.deal, squares } }), publicView(before));
      }
    });
  });
});
