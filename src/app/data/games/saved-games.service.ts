import { Injectable, inject } from '@angular/core';
import { openSquares } from '../../../engine/rounds/wall/state';
import { bonusEarned, next } from '../../../engine/show/next';
import { resultOf, roundIn, talliesIn, turnIn, wonMatch } from '../../../engine/show/show';
import { placeInPack } from '../../../engine/show/show-view';
import { isolated } from '../../../words/wording';
import { LocalStorageService } from '../storage/local-storage.service';
import { GameLink, sameLink } from './game-link';
import { SAVED_GAMES, SavedShow, goesFurther, isWallGame, showOf, stateOf } from './saved-show';

/** What a saved game leads to: more of itself, the next of its series, a bonus round or a pack's summary. */
export type LeftToPlay = 'game' | 'next-game' | 'bonus-round' | 'summary' | 'nothing';

/** Games given up with no score behind them, kept so that a reload shows their answer. No other is dropped. */
const FINISHED_GAMES_KEPT = 8;

@Injectable({ providedIn: 'root' })
export class SavedGamesService {
  private readonly storage = inject(LocalStorageService);

  /** The latest first. */
  all(): readonly SavedShow[] {
    return this.storage.read(SAVED_GAMES);
  }

  find(link: GameLink): SavedShow | undefined {
    return this.all().find((game) => sameLink(game.link, link));
  }

  save(game: SavedShow): void {
    const isNew = !this.all().some(({ id }) => id === game.id);
    const finished = isNew ? this.all().filter((old) => leftToPlay(old) === 'nothing') : [];
    const dropped = finished.slice(FINISHED_GAMES_KEPT).map(({ id }) => id);
    this.storage.update(SAVED_GAMES, (games) =>
      games.some((other) => goesFurther(other, game))
        ? games
        : [game, ...without(games, game.link).filter(({ id }) => !dropped.includes(id))],
    );
  }

  discard(link: GameLink): void {
    this.storage.update(SAVED_GAMES, (games) => without(games, link));
  }
}

export function leftToPlay(saved: SavedShow): LeftToPlay {
  const show = showOf(saved);
  const follows = next(show, saved.link.computers);
  if (!follows) return 'game';
  if (follows === 'bonus' || !resultOf(roundIn(show))) return 'bonus-round';
  if (follows === 'end') return 'summary';
  const hasScore = talliesIn(show).some(({ gamesWon, winnings }) => gamesWon || winnings);
  const goesOn = show.run || show.setUp.match || hasScore || resultOf(show.game)?.drawn;
  return goesOn ? 'next-game' : 'nothing';
}

function without(games: readonly SavedShow[], link: GameLink): SavedShow[] {
  return games.filter((game) => !sameLink(game.link, link));
}

/** How far a game or its series has got, in words. */
export function standing(game: SavedShow, left: Exclude<LeftToPlay, 'nothing'>): string {
  const show = showOf(game);
  const inControl = isolated(game.link.players[turnIn(show)]);
  if (left === 'bonus-round') return `${bonusEarned(show)?.name} for ${inControl}`;
  const wins = talliesIn(show).map((tally) => (game.link.match ? tally.matchWins : tally.gamesWon));
  const score = wins.length > 1 ? wins.join('–') : `${wins[0]} won`;
  const inPack = game.run && placeInPack(game.run);
  const place = inPack
    ? `puzzle ${inPack.number} of ${inPack.total}`
    : `game ${game.gamesBefore + 1}`;
  if (left !== 'game') {
    const match = wonMatch(show) ? `, match to ${inControl}` : '';
    return `${score} after ${place}${match}`;
  }
  if (!isWallGame(game)) return `${score}, ${place}`;
  const open = `${openSquares(stateOf(game)).length} of ${game.deal.squares.length} open`;
  return game.gamesBefore || game.run ? `${score}, ${place}, ${open}` : open;
}
