import * as v from 'valibot';
import { LEVELS, EchoLevel } from '../../../engine/side-games/echo';
import { StoredFormat, listOf, wholeNumber } from '../storage/stored-format';

export const MAX_PLAYERS = 4;

const level = v.picklist(LEVELS);

export const ECHO_SETUP = v.object({
  level,
  practice: v.boolean(),
  /** Empty for one player with no name. */
  players: v.pipe(
    v.array(v.string()),
    v.check(({ length }) => length <= MAX_PLAYERS),
  ),
});

const schema = v.object({
  setup: ECHO_SETUP,
  /** A list, not totals, so that two browsers' can be merged. */
  games: listOf(
    v.object({
      id: v.string(),
      level,
      score: wholeNumber(),
      player: v.optional(v.string()),
    }),
  ),
});

export type EchoRecord = v.InferOutput<typeof schema>;
export type Setup = EchoRecord['setup'];
export type PlayedGame = EchoRecord['games'][number];

export const ECHO_RECORD: StoredFormat<EchoRecord> = {
  name: 'echo',
  version: 1,
  schema,
  initial: { setup: { level: 'medium', practice: false, players: [] }, games: [] },
};

export const LEVEL_NAMES: Readonly<Record<EchoLevel, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  zen: 'Zen',
};

/** A game already on record keeps its higher score, as it is saved while it is played. */
export function withGames(record: EchoRecord, games: readonly PlayedGame[]): EchoRecord {
  const byId = new Map<string, PlayedGame>();
  for (const game of [...record.games, ...games]) {
    if (game.score > (byId.get(game.id)?.score ?? -1)) byId.set(game.id, game);
  }
  return { ...record, games: [...byId.values()] };
}

export function mergeEcho(mine: EchoRecord, theirs: EchoRecord): EchoRecord {
  return withGames({ ...mine, setup: theirs.setup }, theirs.games);
}

/** The first game to reach the level's highest score. */
export function bestGame({ games }: EchoRecord, level: EchoLevel): PlayedGame | undefined {
  return games.filter((game) => game.level === level).sort((a, b) => b.score - a.score)[0];
}

export function bests(record: EchoRecord): { label: string; value: string }[] {
  if (record.games.length === 0) return [];
  const lines = LEVELS.flatMap((level) => bestGame(record, level) ?? []).map(
    ({ level, score, player }) => ({
      label: `Best on ${LEVEL_NAMES[level]}`,
      value: player ? `${score} by ${player}` : String(score),
    }),
  );
  return [{ label: 'Games played', value: String(record.games.length) }, ...lines];
}
