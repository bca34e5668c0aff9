import { Game } from '../../src/engine/rounds/wall/referee';
import { Deal } from '../../src/engine/rounds/wall/state';
import { WALL_GAME } from '../../src/engine/rounds/wall/wall-game';
import { Ruleset } from '../../src/engine/rounds/wall/rulesets/ruleset';
import { SHOW_RULESETS } from '../../src/engine/rounds/wall/rulesets/rulesets';
import { SecretRebus } from '../../src/engine/rebus/secret-rebus';
import { FRESH_TALLY, Tally, decidesMatch, talliesAfter } from '../../src/engine/show/standings';
import { COMPUTER_LEVELS, MOST_SEATS, Seat } from '../../src/engine/seats';
import { range } from '../../src/engine/numbers';
import { Random, seededRandom } from '../../src/engine/random';
import { dealing } from '../../src/testing/rounds';
import { Figure, percent, quantile, withSpread } from './figures';
import { Result, draws, gamesThatEnd, libraryBoards, playOut } from './simulated-games';

const GAMES = 10_000;
/** How far a seat's share of wins may be from an equal one. */
const MOST_GAP = 0.05;

interface SeriesGame extends Result {
  readonly speedRound: boolean;
  readonly wonMatch: boolean;
}

export function seats(): Figure[] {
  const tables = SHOW_RULESETS.flatMap((ruleset) => {
    const boards = libraryBoards(ruleset);
    return range(MOST_SEATS).map((rivals) => ({
      name: `${ruleset.id}, ${rivals ? `${rivals + 1} seats` : 'solo'}`,
      count: rivals + 1,
      games: playSeries(ruleset, rivals + 1, boards),
    }));
  });
  return [
    gamesThatEnd(tables.flatMap(({ games }) => games)),
    ...tables.flatMap(({ name, count, games }) => [
      ...(count > 1 ? shareFigures(name, count, games) : []),
      { name: `${name}: length`, measured: lengthOf(games, count) },
    ]),
  ];
}

/**
 * Each series is one match, opened by the first seat. In one long series the first call would go
 * round evenly, and hide any edge that it gives.
 */
function playSeries(ruleset: Ruleset, count: number, boards: readonly SecretRebus[]): SeriesGame[] {
  const setUp = { rules: ruleset.id, inMatch: count > 1 };
  const games: SeriesGame[] = [];
  for (let series = 0; games.length < GAMES; series++) {
    const levels = range(count).map(() => COMPUTER_LEVELS[series % COMPUTER_LEVELS.length]);
    let last: Game | undefined;
    let tallies: readonly Tally[] = levels.map(() => FRESH_TALLY);
    do {
      const seed = `${ruleset.id} ${count} ${games.length}`;
      const matchWins = tallies.map((tally) => tally.matchWins);
      const deal = (random: Random): Deal =>
        WALL_GAME.deal(dealing({ ...setUp, matchWins, last, chance: () => random }), []);
      const { result, game } = playOut(deal, levels, boards, seededRandom('seats', seed), seed);
      [last, tallies] = [game, talliesAfter(tallies, WALL_GAME.result(game), 0)];
      const wonMatch = decidesMatch(tallies, setUp);
      games.push({ ...result, speedRound: !!game.state.deal.speed, wonMatch });
    } while (games.length < GAMES && !games.at(-1)?.wonMatch);
  }
  return games;
}

function shareFigures(name: string, count: number, games: readonly SeriesGame[]): Figure[] {
  const figure = (what: string, among: readonly SeriesGame[]): Figure => {
    const winners = among.flatMap(({ winner }): Seat | [] => winner ?? []);
    const shares = range(count).map(
      (seat) => winners.filter((winner) => winner === seat).length / winners.length,
    );
    return {
      name: `${name}: ${what} won`,
      measured: `${shares.map(percent).join(', ')} of ${winners.length}`,
      target: `${percent(1 / count)} ± ${100 * MOST_GAP}`,
      met: shares.every((share) => Math.abs(share - 1 / count) <= MOST_GAP),
    };
  };
  return [
    figure('games', games),
    figure(
      'matches',
      games.filter(({ wonMatch }) => wonMatch),
    ),
  ];
}

function lengthOf(games: readonly SeriesGame[], count: number): string {
  const lengths = games.map(({ actions }) => actions);
  const speedRounds = games.filter(({ speedRound }) => speedRound).length;
  return [
    withSpread(lengths, 'actions', 0),
    `longest ${quantile(lengths, 1)}`,
    draws(games, count > 1 ? 'drawn' : 'given up'),
    ...(speedRounds ? [`${percent(speedRounds / games.length)} speed rounds`] : []),
  ].join('; ');
}
