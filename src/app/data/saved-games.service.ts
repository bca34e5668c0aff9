import { Injectable, inject } from '@angular/core';
import { LocalStorageService } from './storage/local-storage.service';
import { GameLink, sameLink } from './game-link';
import { SAVED_GAMES, SavedGame, stateOf } from './saved-game';

const GAMES_KEPT = 8;

@Injectable({ providedIn: 'root' })
export class SavedGamesService {
  private readonly storage = inject(LocalStorageService);

  find(link: GameLink): SavedGame | undefined {
    return this.storage.read(SAVED_GAMES).find((game) => sameLink(game.link, link));
  }

  /** The latest first. A match counts even between its games, or before its car round. */
  unfinished(): SavedGame[] {
    return this.storage
      .read(SAVED_GAMES)
      .filter((game) => game.link.match || stateOf(game).phase.tag !== 'over');
  }

  save(game: SavedGame): void {
    this.storage.update(SAVED_GAMES, (games) =>
      [game, ...without(games, game.link)].slice(0, GAMES_KEPT),
    );
  }

  discard(link: GameLink): void {
    this.storage.update(SAVED_GAMES, (games) => without(games, link));
  }
}

function without(games: readonly SavedGame[], link: GameLink): SavedGame[] {
  return games.filter((game) => !sameLink(game.link, link));
}
