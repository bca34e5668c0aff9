import { Position, chooseAction } from '../../src/engine/computer/computer-move';
import { cluesShowing } from '../../src/engine/computer/solving';
import { LEVELS, Level } from '../../src/app/data/game-link';
import { dealBoard } from '../../src/engine/game/deal';
import { act, startGame } from '../../src/engine/game/rules';
import { openingTable } from '../../src/engine/game/series';
import { GameEvent, Seat } from '../../src/engine/game/state';
import { openSquares, publicView } from '../../src/engine/game/view';
import { layOut } from '../../src/engine/rebus/art/layout';
import { readRebus } from '../../src/engine/rebus/notation';
import { range } from '../../src/engine/numbers';
import { seededRandom } from '../../src/engine/random';
import { loadLettering } from '../library/lettering';
import { loadPuzzles } from '../library/puzzles';
import { Figure, percent, quantile, withSpread } from './figures';

const GAMES = 2000;
/** A game still going after this many actions is counted as never ending. */
const MOST_ACTIONS = 2000;

type Board = Pick<Position, 'puzzle' | 'layout'>;

interface Result {
  readonly ended: boolean;
  readonly winner: Seat | null;
  readonly first: Seat;
  readonly actions: number;
  /** The share of the clues in sight at the last move. */
  readonly showing: number;
}

export function opponents(): Figure[] {
  const lettering = loadLettering();
  const boards = loadPuzzles().map((puzzle) => ({
    puzzle,
    layout: layOut(readRebus(puzzle.rebus), lettering),
  }));
  const pairing = (...levels: Level[]): Result[] =>
    range(GAMES).map((game) => playOut(levels, boards, game));
  const uneven = (
    [
      ['expert', 'fair'],
      ['fair', 'easy'],
    ] as const
  ).map((levels) => ({ name: levels.join(' beats '), results: pairing(...levels) }));
  const even = LEVELS.map((level) => ({ level, results: pairing(level, level) }));
  const all = [...uneven, ...even].flatMap(({ results }) => results);
  const lengths = all.map(({ actions }) => actions);
  const least = quantile(showingAtSolves(all), 0);

  return [
    {
      name: 'Games that end',
      measured: `${all.filter(({ ended }) => ended).length} of ${all.length}`,
      target: 'all',
      met: all.every(({ ended }) => ended),
    },
    {
      name: 'Length of a game',
      measured: `${withSpread(lengths, 'actions', 0)}; longest ${quantile(lengths, 1)}`,
    },
    ...uneven.map(({ name, results }) => {
      const share = results.filter(({ winner }) => winner === 0).length / GAMES;
      return {
        name,
        measured: `${percent(share)}; ${draws(results)}`,
        target: '65–90%',
        met: share >= 0.65 && share <= 0.9,
      };
    }),
    ...even.map(({ level, results }) => {
      const won = results.filter(({ winner }) => winner !== null);
      const share = won.filter(({ winner, first }) => winner === first).length / won.length;
      return {
        name: `First caller's share of wins, ${level} against itself`,
        measured: `${percent(share)}; ${draws(results)}`,
      };
    }),
    ...even.map(({ level, results }) => ({
      name: `Clues showing when ${level} solves, against itself`,
      measured: withSpread(showingAtSolves(results), '%', 0),
    })),
    {
      name: 'Least showing at any solve',
      measured: percent(least / 100),
      target: 'at least a third',
      met: least >= 100 / 3,
    },
  ];
}

function playOut(levels: readonly Level[], boards: readonly Board[], game: number): Result {
  const seed = `${levels.join(' ')} ${game}`;
  const random = seededRandom('opponents', seed);
  const board = random.pick(boards);
  const first = game % 2 ? 1 : 0;
  const history: GameEvent[] = [];
  let state = startGame(dealBoard({ ...openingTable(2), first }, random));
  let before = state;
  let actions = 0;
  for (; state.phase.tag !== 'over' && actions < MOST_ACTIONS; actions++) {
    const step = act(state, chooseAction({ ...board, state, history }, levels[state.turn], seed));
    if ('refused' in step) throw new Error(`In game “${seed}”: ${step.refused}`);
    history.push(...step.events);
    [before, state] = [state, step.state];
  }
  const { outcome, turn } = publicView(state);
  const clues = board.layout.clues.map(({ box }) => box);
  const showing = cluesShowing(clues, openSquares(publicView(before)));
  return { ended: !!outcome, winner: outcome === 'won' ? turn : null, first, actions, showing };
}

/** In percent. */
function showingAtSolves(results: readonly Result[]): number[] {
  return results.flatMap(({ winner, showing }) => (winner === null ? [] : 100 * showing));
}

function draws(results: readonly Result[]): string {
  const drawn = results.filter(({ ended, winner }) => ended && winner === null);
  return `${percent(drawn.length / results.length)} drawn`;
}
