import * as v from 'valibot';
import { GameRecord, recordOf } from '../../../engine/show/record';
import { sum } from '../../../engine/numbers';
import { LocalStorageService } from '../storage/local-storage.service';
import { Schema, StoredFormat, listOf, wholeNumber } from '../storage/stored-format';
import { SavedShow, showOf } from './saved-show';

const entry: Schema<GameRecord> = v.object({
  id: v.string(),
  at: v.number(),
  players: v.array(
    v.object({ name: v.string(), cents: v.number(), computer: v.optional(v.boolean()) }),
  ),
  winner: v.nullable(wholeNumber()),
  puzzle: v.string(),
  turns: v.number(),
  closed: v.number(),
  hints: v.number(),
  wonMatch: v.optional(v.boolean()),
  carCents: v.optional(v.number()),
  rules: v.optional(v.string()),
  assisted: v.optional(v.boolean()),
});

/** Every finished game, the oldest first. A list, not totals, so that two browsers' can be merged. */
export const GAME_LOG: StoredFormat<readonly GameRecord[]> = {
  name: 'log',
  version: 1,
  schema: listOf(entry),
  initial: [],
  asksToPersist: true,
};

/** Logs a finished game once, and adds what its bonus round pays when that is known. */
export function logGame(storage: LocalStorageService, saved: SavedShow): void {
  const { id, link, actions, playedAt } = saved;
  // It may have been the end that was taken back.
  if (actions.at(-1)?.type === 'undo') unlogGame(storage, id);
  const record = recordOf(showOf(saved), playedAt || Date.now(), link.players, link.computers);
  if (!record) return;
  storage.update(GAME_LOG, (log) => {
    const known = log.find((game) => game.id === id);
    if (known && !addsBonus(record, known)) return log;
    return mergeLog(log, [{ ...record, at: known?.at ?? record.at }]);
  });
}

export function unlogGame(storage: LocalStorageService, id: string): void {
  storage.update(GAME_LOG, (log) =>
    log.some((game) => game.id === id) ? log.filter((game) => game.id !== id) : log,
  );
}

/** Each game once. A day's daily puzzle is one game, wherever it was played: the first to end stands. */
export function mergeLog(here: readonly GameRecord[], file: readonly GameRecord[]): GameRecord[] {
  const games = new Map<string, GameRecord>();
  for (const game of [...here, ...file]) {
    const key = dailyOf(game) ?? game.id;
    const known = games.get(key);
    if (!known || (known.id === game.id ? addsBonus(game, known) : game.at < known.at)) {
      games.set(key, game);
    }
  }
  return [...games.values()].sort((one, other) => one.at - other.at);
}

/** Which day's daily a game is, if it is one. */
export function dailyOf({ id }: GameRecord): string | undefined {
  return /^daily-\d{4}-\d\d-\d\d/.exec(id)?.[0];
}

/** What a bonus round pays is added to a game's entry after the game has ended. */
function addsBonus(later: GameRecord, earlier: GameRecord): boolean {
  const total = ({ players }: GameRecord): number => sum(players.map(({ cents }) => cents));
  return (
    later.winner === earlier.winner &&
    later.turns === earlier.turns &&
    total(later) > total(earlier)
  );
}
