import { COMPUTER_LEVELS } from '../../engine/seats';
import { ALL_CARS, CARS, Car } from '../../engine/rounds/car/cars';
import { DEFAULT_RULESET } from '../../engine/rounds/wall/rulesets/rulesets';
import { CatalogueEntry } from '../../engine/library/library-files';
import { GameRecord } from '../../engine/show/record';

export interface PlayerRecord {
  /** As it was last spelled. */
  name: string;
  played: number;
  won: number;
  cents: number;
  matches: number;
  readonly cars: Car[];
  /** For each ruleset with an unassisted win, the oldest rules first. */
  readonly bests: Bests[];
}

/** Walls differ in size and in help, so a best stands only under its own rules. */
export interface Bests {
  readonly rules: string;
  /** The most squares still closed at a solve. */
  mostClosed: number;
  bestSolo?: Pick<GameRecord, 'turns' | 'hints'>;
}

export interface Rivalry {
  /** The one ahead comes first. */
  readonly sides: { name: string; wins: number }[];
  played: number;
  /** Games that nobody won. Any others that neither side won went to a third player. */
  unsolved: number;
}

/** A category of the gallery. */
export interface Shelf {
  readonly name: string;
  readonly total: number;
  /** Puzzle ids. */
  readonly solved: readonly string[];
}

export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

export function rulesOf({ rules }: GameRecord): string {
  return rules ?? DEFAULT_RULESET.id;
}

/** The most wins first, then the most winnings. */
export function playerRecords(log: readonly GameRecord[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const game of log) {
    const { players, winner, wonMatch, carCents, assisted } = game;
    players.forEach(({ name, cents }, seat) => {
      const record = records.get(nameKey(name)) ?? {
        name,
        played: 0,
        won: 0,
        cents: 0,
        matches: 0,
        cars: [],
        bests: [],
      };
      records.set(nameKey(name), record);
      record.name = name;
      record.played++;
      record.cents += cents;
      if (seat !== winner) return;
      record.won++;
      if (wonMatch) record.matches++;
      // No two cars are worth the same.
      record.cars.push(...ALL_CARS.filter((car) => CARS[car].cents === carCents));
      if (!assisted) noteBests(record.bests, game);
    });
  }
  return [...records.values()].sort((one, other) => other.won - one.won || other.cents - one.cents);
}

function noteBests(all: Bests[], game: GameRecord): void {
  const { players, closed, turns, hints } = game;
  const rules = rulesOf(game);
  let bests = all.find((known) => known.rules === rules);
  if (!bests) {
    bests = { rules, mostClosed: 0 };
    all.push(bests);
    all.sort((one, other) => one.rules.localeCompare(other.rules));
  }
  bests.mostClosed = Math.max(bests.mostClosed, closed);
  const best = bests.bestSolo;
  const better = !best || (turns - best.turns || hints - best.hints) < 0;
  if (players.length === 1 && better) bests.bestSolo = { turns, hints };
}

/** Every two names that have shared a game, but for two computers; those that have met most often first. */
export function rivalries(log: readonly GameRecord[]): Rivalry[] {
  const pairs = new Map<string, Rivalry>();
  for (const { players, winner } of log) {
    const seats = players.map(({ name, computer }, seat) => ({
      name,
      computer,
      key: nameKey(name),
      won: seat === winner,
    }));
    const meetings = seats.flatMap((one) =>
      seats
        .filter((other) => one.key < other.key && !(one.computer && other.computer))
        .map((other) => [one, other]),
    );
    for (const meeting of meetings) {
      const key = JSON.stringify(meeting.map((side) => side.key));
      const before = pairs.get(key);
      pairs.set(key, {
        played: (before?.played ?? 0) + 1,
        unsolved: (before?.unsolved ?? 0) + Number(winner === null),
        sides: meeting.map(({ name, won }, side) => ({
          name,
          wins: (before?.sides[side].wins ?? 0) + Number(won),
        })),
      });
    }
  }
  for (const { sides } of pairs.values()) sides.sort((one, other) => other.wins - one.wins);
  // At a table of four, half of the pairs have no score from a game.
  return [...pairs.values()].sort(
    (one, other) => other.played - one.played || other.sides[0].wins - one.sides[0].wins,
  );
}

/** Solo games are compared only with the same name's under the same rules. */
export function historyKey(game: GameRecord): string {
  return `${rulesOf(game)} ${nameKey(game.players[0].name)}`;
}

/** Each history of unassisted solo games, the oldest first; the one added to last comes first. */
export function soloHistories(log: readonly GameRecord[]): GameRecord[][] {
  const histories = new Map<string, GameRecord[]>();
  for (const game of [...log].reverse()) {
    if (game.players.length !== 1 || game.assisted) continue;
    const key = historyKey(game);
    const games = histories.get(key) ?? [];
    histories.set(key, games);
    games.push(game);
  }
  return [...histories.values()].map((games) => games.reverse());
}

/** The ids of the puzzles that a person has solved, the latest first. */
export function solvedPuzzles(log: readonly GameRecord[]): string[] {
  return log
    .filter(solvedByPerson)
    .map(({ puzzle }) => puzzle)
    .reverse();
}

/** One for each category, the fullest first. A retired puzzle has a place only if it was solved. */
export function shelves(catalogue: readonly CatalogueEntry[], solved: readonly string[]): Shelf[] {
  const once = [...new Set(solved)];
  return [...new Set(catalogue.map(({ category }) => category))]
    .sort()
    .map((name) => {
      const ids = new Set(
        catalogue.flatMap(({ id, category, retired }) =>
          category === name && (!retired || once.includes(id)) ? id : [],
        ),
      );
      return { name, total: ids.size, solved: once.filter((id) => ids.has(id)) };
    })
    .sort((one, other) => other.solved.length - one.solved.length);
}

function solvedByPerson({ players, winner }: GameRecord): boolean {
  if (winner === null) return false;
  if (players.some(({ computer }) => computer)) return !players.at(winner)?.computer;
  // Older entries mark a computer only by the level after its name, and never in the first seat.
  return (
    winner === 0 ||
    !COMPUTER_LEVELS.some((level) => players.at(winner)?.name.endsWith(` (${level})`))
  );
}
