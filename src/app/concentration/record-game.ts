import { GAME_LOG, LoggedGame } from '../data/game-log';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { isComputer } from '../data/game-link';
import { FRESH_TALLY, talliesAfter } from '../../engine/game/series';
import { publicView } from '../../engine/game/view';
import { SavedGame, stateOf } from '../data/saved-game';

/** Logs a finished game once. Given the value of a car, adds that to the winner's takings. */
export function recordGame(storage: LocalStorageService, saved: SavedGame, carCents = 0): void {
  const state = stateOf(saved);
  const { outcome, turn, turnsTaken, unmatched, hints } = publicView(state);
  const { players, computer } = saved.link;
  const takings = talliesAfter(
    players.map(() => FRESH_TALLY),
    state,
  );
  const logged: LoggedGame = {
    id: saved.id,
    at: Date.now(),
    players: players.map((name, seat) => ({
      name: isComputer(saved.link, seat) ? `${name} (${computer})` : name,
      cents: takings[seat].winnings + (seat === turn ? carCents : 0),
    })),
    winner: outcome === 'won' ? turn : null,
    puzzle: saved.puzzle.id,
    turns: turnsTaken,
    closed: unmatched,
    hints: hints.length,
  };
  storage.update(GAME_LOG, (log) => {
    const known = log.some(({ id }) => id === saved.id);
    if (!known) return [...log, logged];
    return carCents ? log.map((game) => (game.id === saved.id ? logged : game)) : log;
  });
}
