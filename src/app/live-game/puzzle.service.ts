import { Injectable, inject } from '@angular/core';
import { puzzleIdOn } from '../../engine/daily/schedule';
import { dealBoard, nextTable, openingTable } from '../../engine/game/deal';
import { rulesetOf } from '../../engine/game/rulesets';
import { FRESH_TALLY, talliesForNext } from '../../engine/game/series';
import { Deal } from '../../engine/game/state';
import { seededIds } from '../../engine/library/seeded-order';
import { seededRandom } from '../../engine/random';
import { Puzzle } from '../../engine/rebus/puzzle';
import { GameLink } from '../data/games/game-link';
import { SavedGame, stateOf } from '../data/games/saved-game';
import { LibraryService } from '../data/library/library.service';
import {
  PUZZLE_CHOICE,
  SEEN_PUZZLES,
  chosenFrom,
  pickUnseen,
  puzzlesToDeal,
} from '../data/puzzle-choice';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { freshId, freshSeed } from '../shared/seeds';
import type { PlayablePack } from './playable-pack';

const NO_PACK: PlayablePack = { puzzles: [], prizes: [] };

/** Builds each game's board: picks the puzzle, unseen first, and deals the trilons through the engine. */
@Injectable({ providedIn: 'root' })
export class PuzzleService {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);

  /** The first game for a link, or the one that follows `last`. It waits for no library file. */
  async buildGame(link: GameLink, last?: SavedGame): Promise<SavedGame> {
    const gamesBefore = last ? last.gamesBefore + 1 : 0;
    const table = last
      ? nextTable(stateOf(last))
      : openingTable(link.players.length, rulesetOf(link));
    const { prizes } = await this.packOf(link);
    const random = seededRandom('deal', link.seed ?? freshSeed(), gamesBefore);
    return {
      ...newGame(link, dealBoard(table, random, prizes)),
      ...(last && { gamesBefore, tallies: talliesForNext(last.tallies, stateOf(last)) }),
    };
  }

  /** The board that everyone gets on this date. */
  buildDaily(date: string, player: string): SavedGame {
    const deal = dealBoard(openingTable(1), seededRandom('daily', date));
    return { ...newGame({ players: [player] }, deal), id: `daily-${date}-${freshSeed()}` };
  }

  /** A pack's puzzles come first; when they have all been played, the library takes over. */
  async pickPuzzle({ link, gamesBefore }: SavedGame): Promise<Puzzle> {
    if (link.puzzle !== undefined && gamesBefore === 0) return this.library.puzzle(link.puzzle);
    const { puzzles } = await this.packOf(link);
    if (gamesBefore >= puzzles.length) {
      const id = link.seed
        ? this.seededId(link.seed, gamesBefore, link.puzzle)
        : this.unseenId(link.puzzle);
      return this.library.puzzle(await id);
    }
    // A seed fixes the order of all the puzzles, so that a seeded series has no repeats.
    return link.seed
      ? seededRandom('puzzles', link.seed).shuffle(puzzles)[gamesBefore]
      : pickUnseen(puzzles, this.storage.read(SEEN_PUZZLES), seededRandom(freshSeed()));
  }

  async pickDailyPuzzle(date: string): Promise<Puzzle> {
    return this.library.puzzle(puzzleIdOn(await this.library.dailySchedule(), date));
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
    const { lastId } = await this.library.contents();
    const volume = await this.library.volume(`${1 + random.below(lastId)}`);
    const fresh = chosenFrom(volume, choice).filter(
      ({ id }) => id !== except && !seen.includes(id),
    );
    if (fresh.length > 0) return random.pick(fresh).id;
    const catalogue = (await this.library.catalogue()).filter(({ id }) => id !== except);
    return pickUnseen(puzzlesToDeal(catalogue, choice), seen, random).id;
  }

  private async packOf(link: GameLink): Promise<PlayablePack> {
    if (link.pack === undefined && link.shared === undefined) return NO_PACK;
    const { playablePack } = await import('./playable-pack').catch((cause: unknown) => {
      throw new Error('The pack could not be opened. Check your connection, then reload.', {
        cause,
      });
    });
    return playablePack(link, this.storage, this.library);
  }
}

export function newGame(link: GameLink, deal: Deal): SavedGame {
  const tallies = link.players.map(() => FRESH_TALLY);
  return { id: freshId(), link, gamesBefore: 0, tallies, deal, actions: [], playedAt: Date.now() };
}
