import { Injectable, Injector, inject } from '@angular/core';
import { LibraryService } from '../data/library/library.service';
import { Puzzle } from '../../engine/rebus/puzzle';
import { seededPick } from '../../engine/library/seeded-pick';
import {
  PUZZLE_CHOICE,
  SEEN_PUZZLES,
  chosenFrom,
  pickUnseen,
  skipsAny,
} from '../data/puzzle-choice';
import { freshId, freshSeed } from '../shared/seeds';
import { seededRandom } from '../../engine/random';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { GameLink } from '../data/game-link';
import { OPEN_PACK, PlayablePack } from '../concentration/pack-source';
import { dealBoard } from '../../engine/game/deal';
import { FRESH_TALLY, nextTable, openingTable, talliesForNext } from '../../engine/game/series';
import { SavedGame, stateOf } from '../data/saved-game';

const NO_PACK: PlayablePack = { puzzles: [], prizes: [] };

/** Builds each game's board: picks the puzzle, unseen first, and deals the trilons. */
@Injectable({ providedIn: 'root' })
export class PuzzleService {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);
  private readonly openPack = inject(OPEN_PACK);
  private readonly injector = inject(Injector);

  /** The first game for a link, or the one that follows `last`. */
  async buildGame(link: GameLink, last?: SavedGame): Promise<SavedGame> {
    const gamesBefore = last ? last.gamesBefore + 1 : 0;
    const table = last ? nextTable(stateOf(last)) : openingTable(link.players.length === 2 ? 2 : 1);
    const fromPack = link.pack !== undefined || link.shared !== undefined;
    const pack = fromPack ? await this.openPack(link, this.injector) : NO_PACK;
    const random = seededRandom('deal', link.seed ?? freshSeed(), gamesBefore);
    return {
      id: freshId(),
      link,
      gamesBefore,
      tallies: last
        ? talliesForNext(last.tallies, stateOf(last))
        : link.players.map(() => FRESH_TALLY),
      actions: [],
      deal: dealBoard(table, random, pack.prizes),
      puzzle: await this.pickPuzzle(link, gamesBefore, pack.puzzles),
    };
  }

  markSeen({ id }: Puzzle): void {
    this.storage.update(SEEN_PUZZLES, (seen) => [...seen.filter((other) => other !== id), id]);
  }

  /** A pack's puzzles come first; when they have all been played, the library takes over. */
  private async pickPuzzle(link: GameLink, game: number, own: readonly Puzzle[]): Promise<Puzzle> {
    if (link.puzzle !== undefined && game === 0) return this.library.puzzle(link.puzzle);
    if (game < own.length) {
      if (link.seed) return seededPick(own, link.seed, game);
      const ids = own.map(({ id }) => id);
      return own[ids.indexOf(this.unseenOf(ids))];
    }
    const others = (ids: readonly string[]): string[] => ids.filter((id) => id !== link.puzzle);
    const chosen = link.seed ? [] : others(await this.chosenIds());
    const ids = chosen.length
      ? chosen
      : others((await this.library.catalogue()).map(({ id }) => id));
    return this.library.puzzle(link.seed ? seededPick(ids, link.seed, game) : this.unseenOf(ids));
  }

  /** None if the player has not narrowed the puzzles, so that the catalogue need not be fetched. */
  private async chosenIds(): Promise<readonly string[]> {
    const choice = this.storage.read(PUZZLE_CHOICE);
    if (!skipsAny(choice)) return [];
    return chosenFrom(await this.library.catalogue(), choice).map(({ id }) => id);
  }

  private unseenOf(ids: readonly string[]): string {
    return pickUnseen(ids, this.storage.read(SEEN_PUZZLES), seededRandom(freshSeed()));
  }
}
