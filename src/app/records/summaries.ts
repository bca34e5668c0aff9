import { LEVELS } from '../../engine/computer/skills';
import { CatalogueEntry } from '../../engine/library/catalogue';
import { LoggedGame } from '../data/games/game-log';

export interface PlayerRecord {
  /** As it was last spelled. */
  name: string;
  played: number;
  won: number;
  cents: number;
  /** The most squares still closed at a solve. */
  mostClosed?: number;
  bestSolo?: Pick<LoggedGame, 'turns' | 'hints'>;
}

export interface Rivalry {
  /** The one ahead comes first. */
  readonly sides: { name: string; wins: number }[];
  played: number;
  /** Games that nobody won. Any others that neither side won went to a third player. */
  unsolved: number;
}

export interface Progress {
  readonly name: string;
  readonly total: number;
  readonly seen: number;
  readonly solved: number;
}

export function nameKey(name: string): string {
  return name.normalize().toLowerCase();
}

/** The most wins first, then the most winnings. */
export function playerRecords(log: readonly LoggedGame[]): PlayerRecord[] {
  const records = new Map<string, PlayerRecord>();
  for (const { players, winner, closed, turns, hints } of log) {
    players.forEach(({ name, cents }, seat) => {
      const record = records.get(nameKey(name)) ?? { name, played: 0, won: 0, cents: 0 };
      records.set(nameKey(name), record);
      record.name = name;
      record.played++;
      record.cents += cents;
      if (seat !== winner) return;
      record.won++;
      record.mostClosed = Math.max(record.mostClosed ?? 0, closed);
      const best = record.bestSolo;
      const better = !best || (turns - best.turns || hints - best.hints) < 0;
      if (players.length === 1 && better) record.bestSolo = { turns, hints };
    });
  }
  return [...records.values()].sort((one, other) => other.won - one.won || other.cents - one.cents);
}

/** Every two names that have shared a game; those that have met most often first. */
export function rivalries(log: readonly LoggedGame[]): Rivalry[] {
  const pairs = new Map<string, Rivalry>();
  for (const { players, winner } of log) {
    const seats = players.map(({ name }, seat) => ({
      name,
      key: nameKey(name),
      won: seat === winner,
    }));
    const meetings = seats.flatMap((one) =>
      seats.filter((other) => one.key < other.key).map((other) => [one, other]),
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
  return [...pairs.values()].sort((one, other) => other.played - one.played);
}

/** Each name's solo games, the oldest first; the name that played last comes first. */
export function soloHistories(log: readonly LoggedGame[]): LoggedGame[][] {
  const histories = new Map<string, LoggedGame[]>();
  for (const game of [...log].reverse()) {
    if (game.players.length !== 1) continue;
    const key = nameKey(game.players[0].name);
    const games = histories.get(key) ?? [];
    histories.set(key, games);
    games.push(game);
  }
  return [...histories.values()].map((games) => games.reverse());
}

/** The whole library, then each category. Ids that the catalogue lacks count for nothing. */
export function libraryProgress(
  catalogue: readonly CatalogueEntry[],
  dealt: readonly string[],
  log: readonly LoggedGame[],
): { overall: Progress; categories: Progress[] } {
  const seen = new Set([...dealt, ...log.map(({ puzzle }) => puzzle)]);
  const solved = new Set(log.filter(solvedByPerson).map(({ puzzle }) => puzzle));
  const progress = (name: string, entries: readonly CatalogueEntry[]): Progress => ({
    name,
    total: entries.length,
    seen: entries.filter(({ id }) => seen.has(id)).length,
    solved: entries.filter(({ id }) => solved.has(id)).length,
  });
  const names = [...new Set(catalogue.map(({ category }) => category))].sort();
  return {
    overall: progress('All puzzles', catalogue),
    categories: names.map((name) =>
      progress(
        name,
        catalogue.filter(({ category }) => category === name),
      ),
    ),
  };
}

function solvedByPerson({ players, winner }: LoggedGame): boolean {
  if (winner === null) return false;
  // The log marks a computer by the level after its name, and the first seat is always a person's.
  return winner === 0 || !LEVELS.some((level) => players.at(winner)?.name.endsWith(` (${level})`));
}
