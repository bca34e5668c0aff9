import * as v from 'valibot';
import { takings, winnerOf } from '../../../engine/game/series';
import { outcomeOf, unmatchedSquares } from '../../../engine/game/state';
import { sum } from '../../../engine/numbers';
import { LocalStorageService } from '../storage/local-storage.service';
import { StoredFormat, listOf, wholeNumber } from '../storage/stored-format';
import { isComputer } from './game-link';
import { SavedGame, stateOf } from './saved-game';
import { wonMatch } from './saved-games.service';

const entry = v.object({
  id: v.string(),
  /** When it ended, in milliseconds since 1970. */
  at: v.number(),
  /** `cents` is what the player took home, a car included. A computer's name holds its level. */
  players: v.array(
    v.object({ name: v.string(), cents: v.number(), computer: v.optional(v.boolean()) }),
  ),
  /** The winner's seat; null for a draw or a game given up. */
  winner: v.nullable(wholeNumber()),
  puzzle: v.string(),
  turns: v.number(),
  /** Squares still closed at the end. */
  closed: v.number(),
  hints: v.number(),
  /** Set on the game that decided a match. */
  wonMatch: v.optional(v.boolean()),
  /** The value of the car that the winner went on to win. */
  carCents: v.optional(v.number()),
  /** The id of a ruleset other than the default. */
  rules: v.optional(v.string()),
  /** A host used Undo or opened squares, so it sets no personal best. */
  assisted: v.optional(v.boolean()),
});

export type LoggedGame = v.InferOutput<typeof entry>;

/** Every finished game, the oldest first. A list, not totals, so that two browsers' can be merged. */
export const GAME_LOG: StoredFormat<readonly LoggedGame[]> = {
  name: 'log',
  version: 1,
  schema: listOf(entry),
  initial: [],
  asksToPersist: true,
};

/** Logs a finished game once. What its bonus round paid, a car and cash, is added to the winner's takings. */
export function logGame(
  storage: LocalStorageService,
  saved: SavedGame,
  carCents = 0,
  bonusCash = 0,
): void {
  const { id, link, puzzle, actions, playedAt } = saved;
  const state = stateOf(saved);
  if (actions.at(-1)?.type === 'undo') {
    // It may have been the end that was taken back.
    storage.update(GAME_LOG, (log) =>
      log.some((game) => game.id === id) ? log.filter((game) => game.id !== id) : log,
    );
  }
  if (!puzzle || !outcomeOf(state)) return;
  const winner = winnerOf(state);
  const logged: LoggedGame = {
    id,
    at: playedAt || Date.now(),
    players: link.players.map((name, seat) => ({
      name: isComputer(link, seat) ? `${name} (${link.computers?.[seat]})` : name,
      cents: takings(state, seat) + (seat === winner ? carCents + bonusCash : 0),
      ...(isComputer(link, seat) && { computer: true }),
    })),
    winner,
    puzzle: puzzle.id,
    turns: state.turnsTaken,
    closed: unmatchedSquares(state).length,
    hints: state.hints.length,
    ...(wonMatch(saved, state) && { wonMatch: true }),
    ...(carCents > 0 && { carCents }),
    ...(link.rules && { rules: link.rules }),
    ...(wasAssisted(saved) && { assisted: true }),
  };
  storage.update(GAME_LOG, (log) =>
    !carCents && !bonusCash && log.some((game) => game.id === id) ? log : mergeLog(log, [logged]),
  );
}

/** Whether a host used Undo or opened squares. */
export function wasAssisted({ actions }: SavedGame): boolean {
  return actions.some(({ type }) => type === 'undo' || type === 'help');
}

/** Each game once. A day's daily puzzle is one game, wherever it was played: the first to end stands. */
export function mergeLog(here: readonly LoggedGame[], file: readonly LoggedGame[]): LoggedGame[] {
  const games = new Map<string, LoggedGame>();
  for (const game of [...here, ...file]) {
    const key = dailyOf(game) ?? game.id;
    const known = games.get(key);
    if (!known || (known.id === game.id ? addsCar(game, known) : game.at < known.at)) {
      games.set(key, game);
    }
  }
  return [...games.values()].sort((one, other) => one.at - other.at);
}

/** Which day's daily a game is, if it is one. */
export function dailyOf({ id }: LoggedGame): string | undefined {
  return /^daily-\d{4}-\d\d-\d\d/.exec(id)?.[0];
}

/** A car is added to a game's entry after the game has ended. */
function addsCar(later: LoggedGame, earlier: LoggedGame): boolean {
  const total = ({ players }: LoggedGame): number => sum(players.map(({ cents }) => cents));
  return (
    later.winner === earlier.winner &&
    later.turns === earlier.turns &&
    total(later) > total(earlier)
  );
}
