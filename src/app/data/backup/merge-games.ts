import { counted } from '../../../words/wording';
import { sameLink } from '../games/game-link';
import { SavedShow, continues, goesFurther, showOf } from '../games/saved-show';

/** A link resumes only one game, so the file's is taken if it went further, or none has been played here. */
export function mergeGames(here: readonly SavedShow[], file: readonly SavedShow[]): SavedShow[] {
  const isNew = (game: SavedShow): boolean =>
    !here.some(({ id, link }) => id === game.id || sameLink(link, game.link));
  const replaces = (theirs: SavedShow, ours: SavedShow): boolean =>
    isLater(theirs, ours) ||
    (isUntouched(ours) && !isUntouched(theirs) && sameLink(ours.link, theirs.link));
  return [
    ...here.map((ours) => file.find((theirs) => replaces(theirs, ours)) ?? ours),
    ...file.filter(isNew),
  ];
}

/** A bonus round that was only opened must not stand against one that was played. */
function asPlayed(saved: SavedShow): SavedShow {
  const { bonus } = showOf(saved);
  return bonus?.rules.isUnstarted?.(bonus.state) ? { ...saved, bonus: undefined } : saved;
}

/** A tie-break has an id of its own, so its show is also known by the game before it. */
function isLater(one: SavedShow, other: SavedShow): boolean {
  const [game, otherGame] = [asPlayed(one.tied ?? one), asPlayed(other.tied ?? other)];
  if (one.tied && !other.tied) return continues(game, otherGame);
  return goesFurther(game, otherGame) || (!!one.tied && goesFurther(one, other));
}

function isUntouched({ actions, gamesBefore }: SavedShow): boolean {
  return actions.length === 0 && gamesBefore === 0;
}

export function gamesLeftOut(
  merged: readonly SavedShow[],
  file: readonly SavedShow[],
): string | null {
  const { length } = file.filter(
    (theirs) => !merged.some((ours) => continues(ours, asPlayed(theirs)) || isLater(ours, theirs)),
  );
  return length ? `${counted(length, 'saved game')} whose link has a different game here` : null;
}
