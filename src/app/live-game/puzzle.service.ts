import { Injectable, inject } from '@angular/core';
import { dealBoard, openingTerms } from '../../engine/rounds/wall/deal';
import { rulesetOf } from '../../engine/rounds/wall/rulesets/rulesets';
import { FRESH_TALLY, termsAfter, talliesForNext } from '../../engine/show/standings';
import { Deal } from '../../engine/rounds/wall/state';
import { CatalogueEntry } from '../../engine/library/catalogue';
import { seededIds } from '../../engine/library/seeded-order';
import { seededRandom } from '../../engine/random';
import { Puzzle } from '../../engine/rebus/puzzle';
import { GameLink, PuzzleSource } from '../data/games/game-link';
import { GAME_LOG } from '../data/games/game-log';
import { SavedGame, stateOf } from '../data/games/saved-game';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LibraryService } from '../data/library/library.service';
import { chosenFrom, pickUnseen, puzzlesToDeal } from '../../engine/library/choice';
import { PUZZLE_CHOICE, SEEN_PUZZLES } from '../data/puzzle-choice';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { freshId, freshSeed } from '../shared/seeds';
import type { PackDealer } from './pack-dealer';

/** Builds each game's board: picks the puzzle, unseen first, and deals the trilons through the engine. */
@Injectable({ providedIn: 'root' })
export class PuzzleService {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);

  /** The first game for a link, or the one that follows `last`. It waits for no library file. */
  async buildGame(link: GameLink, last?: SavedGame): Promise<SavedGame> {
    const gamesBefore = last ? last.gamesBefore + 1 : 0;
    const table = last
      ? termsAfter(last.tallies, stateOf(last), !!link.match)
      : openingTerms(link.players.length, rulesetOf(link));
    const dealer = await this.packDealer(link);
    const { prizes, ...fromPack } = (await dealer?.deal(link, last)) ?? { prizes: [] };
    const random = seededRandom('deal', link.seed ?? freshSeed(), gamesBefore);
    return {
      ...newGame(link, dealBoard(table, random, prizes)),
      ...fromPack,
      ...(last && { gamesBefore, tallies: talliesForNext(last.tallies, stateOf(last)) }),
    };
  }

  /** For a game that was dealt without one. */
  async pickPuzzle(game: SavedGame): Promise<Puzzle> {
    const { link, gamesBefore } = game;
    if (link.puzzle !== undefined && gamesBefore === 0) return this.library.puzzle(link.puzzle);
    const own = await (await this.packDealer(link))?.missingPuzzle(game);
    if (own) return own;
    const id = link.seed
      ? this.seededId(link.seed, gamesBefore, link.puzzle)
      : this.unseenId(link.puzzle);
    return this.library.puzzle(await id);
  }

  /** Nothing unless the puzzles come from a pack. */
  async packDealer({ pack, shared }: PuzzleSource): Promise<PackDealer | undefined> {
    if (pack === undefined && shared === undefined) return undefined;
    const { PackDealer } = await import('./pack-dealer').catch((cause: unknown) => {
      throw new Error('The pack could not be opened. Check your connection, then reload.', {
        cause,
      });
    });
    return new PackDealer(this.storage, this.library, this.saves, GAME_LOG);
  }

  markSeen({ id }: Puzzle): void {
    this.storage.update(SEEN_PUZZLES, (seen) =>
      seen.at(-1) === id ? seen : [...seen.filter((other) => other !== id), id],
    );
  }

  private async seededId(seed: string, game: number, except?: string): Promise<string> {
    for (const id of seededIds(await this.library.contents(), seed, game, except)) {
      if ((await this.library.volume(id)).some((one) => one.id === id && !one.retired)) return id;
    }
    throw new Error('The library has no puzzle to deal.');
  }

  /** One volume mostly has a puzzle that will do, so the first board seldom waits for the catalogue. */
  private async unseenId(except?: string): Promise<string> {
    const [choice, seen] = [this.storage.read(PUZZLE_CHOICE), this.storage.read(SEEN_PUZZLES)];
    const random = seededRandom(freshSeed());
    const [volume, daily] = await Promise.all([
      this.library
        .contents()
        .then(({ lastId }) => this.library.volume(`${1 + random.below(lastId)}`)),
      this.library.todaysDailyId(),
    ]);
    const mayDeal = ({ id }: CatalogueEntry): boolean => id !== except && id !== daily;
    const fresh = chosenFrom(volume, choice).filter(
      (one) => mayDeal(one) && !seen.includes(one.id),
    );
    if (fresh.length > 0) return random.pick(fresh).id;
    const catalogue = (await this.library.catalogue()).filter(mayDeal);
    return pickUnseen(puzzlesToDeal(catalogue, choice), seen, random).id;
  }
}

export function newGame(link: GameLink, deal: Deal): SavedGame {
  const tallies = link.players.map(() => FRESH_TALLY);
  return { id: freshId(), link, gamesBefore: 0, tallies, deal, actions: [], playedAt: Date.now() };
}
