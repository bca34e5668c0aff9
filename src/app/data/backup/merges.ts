import { sameLink } from '../game-link';
import { follows, goesFurther } from '../same-game';
import { SavedGame } from '../saved-game';
import { sum } from '../../../engine/numbers';
import { counted } from '../../../engine/wording';
import { LoggedGame } from '../game-log';

export function fromFile<T>(_here: T, file: T): T {
  return file;
}

/** What only the file has comes first, so that what was latest here is still latest. */
export function union<T>(here: readonly T[], file: readonly T[]): T[] {
  const known = new Set(here);
  return [...new Set(file.filter((item) => !known.has(item))), ...here];
}

/** An id on both sides stays as it is here, unless the file's is a later state of the same thing. */
function mergeById<T extends { readonly id: string }>(
  here: readonly T[],
  file: readonly T[],
  supersedes: (theirs: T, ours: T) => boolean,
): T[] {
  const merged = [...here];
  const places = new Map(here.map(({ id }, place) => [id, place]));
  for (const item of file) {
    const place = places.get(item.id);
    if (place === undefined) places.set(item.id, merged.push(item) - 1);
    else if (supersedes(item, merged[place])) merged[place] = item;
  }
  return merged;
}

export function mergeLog(here: readonly LoggedGame[], file: readonly LoggedGame[]): LoggedGame[] {
  const takings = ({ players }: LoggedGame): number => sum(players.map(({ cents }) => cents));
  // A car is added to a game's entry after the game has ended.
  const hasCar = (theirs: LoggedGame, ours: LoggedGame): boolean =>
    theirs.winner === ours.winner && theirs.turns === ours.turns && takings(theirs) > takings(ours);
  return mergeById(here, file, hasCar).sort((one, other) => one.at - other.at);
}

export function mergeGames(here: readonly SavedGame[], file: readonly SavedGame[]): SavedGame[] {
  // A link resumes only one game, so a second could never be opened.
  const reachable = file.filter((game) =>
    here.every(({ id, link }) => id === game.id || !sameLink(link, game.link)),
  );
  return mergeById(here, reachable, goesFurther);
}

export function gamesLeftOut(
  merged: readonly SavedGame[],
  file: readonly SavedGame[],
): string | null {
  const { length } = file.filter((theirs) => !merged.some((ours) => follows(ours, theirs)));
  return length ? `${counted(length, 'saved game')} whose link has a different game here` : null;
}
