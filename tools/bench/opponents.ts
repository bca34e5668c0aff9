import { decide } from '../../src/engine/computer/decide';
import { LEVELS, Level, SKILLS } from '../../src/engine/computer/skills';
import { dealBoard, openingTable } from '../../src/engine/game/deal';
import { openGame, referee, sightOf } from '../../src/engine/game/referee';
import { DEFAULT_RULESET } from '../../src/engine/game/rulesets';
import { SecretRebus, cluesShowing, hideRebus } from '../../src/engine/game/secret-rebus';
import { winnerOf } from '../../src/engine/game/series';
import { Seat, outcomeOf } from '../../src/engine/game/state';
import { range } from '../../src/engine/numbers';
import { seededRandom } from '../../src/engine/random';
import { layOut } from '../../src/engine/rebus/art/layout';
import { readRebus } from '../../src/engine/rebus/notation';
import { loadLettering } from '../library/lettering';
import { loadDealtPuzzles } from '../library/puzzles';
import { Figure, percent, quantile, withSpread } from './figures';

const GAMES = 2000;
/** A game still going after this many actions is counted as never ending. */
const MOST_ACTIONS = 2000;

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
  const boards = loadDealtPuzzles().map((puzzle) => {
    const artwork = { layout: layOut(readRebus(puzzle.rebus), lettering), pictures: new Map() };
    return hideRebus(puzzle, artwork, DEFAULT_RULESET.shape);
  });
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

function playOut(levels: readonly Level[], boards: readonly SecretRebus[], number: number): Result {
  const seed = `${levels.join(' ')} ${number}`;
  const random = seededRandom('opponents', seed);
  const rebus = random.pick(boards);
  const first = number % 2;
  let game = openGame(dealBoard({ ...openingTable(2), first }, random), [], rebus);
  let before = game;
  while (!outcomeOf(game.state) && game.actions.length < MOST_ACTIONS) {
    const seat = game.state.turn;
    const ruling = referee(game, seat, decide(sightOf(game), SKILLS[levels[seat]], seed));
    if ('refused' in ruling) throw new Error(`In game “${seed}”: ${ruling.refused}`);
    [before, game] = [game, ruling.game];
  }
  const { state, actions } = game;
  const showing = cluesShowing(before.state, rebus);
  return {
    ended: !!outcomeOf(state),
    winner: winnerOf(state),
    first,
    actions: actions.length,
    showing,
  };
}

/** In percent. */
function showingAtSolves(results: readonly Result[]): number[] {
  return results.flatMap(({ winner, showing }) => (winner === null ? [] : 100 * showing));
}

function draws(results: readonly Result[]): string {
  const drawn = results.filter(({ ended, winner }) => ended && winner === null);
  return `${percent(drawn.length / results.length)} drawn`;
}
