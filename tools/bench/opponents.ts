import { COMPUTER_LEVELS, ComputerLevel } from '../../src/engine/seats';
import { dealBoard, openingTerms } from '../../src/engine/rounds/wall/deal';
import { Deal } from '../../src/engine/rounds/wall/state';
import { DEFAULT_RULESET } from '../../src/engine/rounds/wall/rulesets/rulesets';
import { range } from '../../src/engine/numbers';
import { Random, seededRandom } from '../../src/engine/random';
import { Figure, percent, quantile, withSpread } from './figures';
import { Result, draws, gamesThatEnd, libraryBoards, playOut } from './simulated-games';

const GAMES = 2000;

export function opponents(): Figure[] {
  const boards = libraryBoards(DEFAULT_RULESET);
  const pairing = (...levels: ComputerLevel[]): Result[] =>
    range(GAMES).map((game) => {
      const seed = `${levels.join(' ')} ${game}`;
      const deal = (random: Random): Deal =>
        dealBoard({ ...openingTerms(2), first: game % 2 }, random);
      return playOut(deal, levels, boards, seededRandom('opponents', seed), seed).result;
    });
  const uneven = (
    [
      ['expert', 'fair'],
      ['fair', 'easy'],
    ] as const
  ).map((levels) => ({ name: levels.join(' beats '), results: pairing(...levels) }));
  const even = COMPUTER_LEVELS.map((level) => ({ level, results: pairing(level, level) }));
  const all = [...uneven, ...even].flatMap(({ results }) => results);
  const lengths = all.map(({ actions }) => actions);
  const least = quantile(showingAtSolves(all), 0);

  return [
    gamesThatEnd(all),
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

/** In percent. */
function showingAtSolves(results: readonly Result[]): number[] {
  return results.flatMap(({ winner, showing }) => (winner === null ? [] : 100 * showing));
}
