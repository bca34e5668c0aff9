import { SavedGame } from './saved-game';

/** Whether `game` is the same game as `earlier`, with all of its actions and perhaps more. */
export function follows(game: SavedGame, earlier: SavedGame): boolean {
  // Storage may reorder an action's keys, so they are sorted first.
  const [before, after] = [earlier.actions, game.actions.slice(0, earlier.actions.length)].map(
    (list) => JSON.stringify(list.map((action) => Object.entries(action).sort())),
  );
  return game.id === earlier.id && before === after;
}

export function goesFurther(game: SavedGame, earlier: SavedGame): boolean {
  return game.actions.length > earlier.actions.length && follows(game, earlier);
}
