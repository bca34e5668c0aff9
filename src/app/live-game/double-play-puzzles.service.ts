import { Injectable, inject } from '@angular/core';
import { REBUSES, suitsDoublePlay } from '../../engine/rounds/double-play/double-play';
import { CatalogueEntry } from '../../engine/library/catalogue';
import { seededIds } from '../../engine/library/seeded-order';
import { range } from '../../engine/numbers';
import { seededRandom } from '../../engine/random';
import { Puzzle } from '../../engine/rebus/puzzle';
import { SavedGame } from '../data/games/saved-game';
import { LibraryService } from '../data/library/library.service';
import { pickUnseen, puzzlesToDeal } from '../../engine/library/choice';
import { PUZZLE_CHOICE, SEEN_PUZZLES } from '../data/puzzle-choice';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { freshSeed } from '../shared/seeds';

/** A seeded series' own puzzles, for this many games either way, stay out of its Double Play. */
const NEARBY_GAMES = 6;

/** Picks the two rebuses of a Double Play from the library, whatever the match was played with. */
@Injectable({ providedIn: 'root' })
export class DoublePlayPuzzlesService {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);

  /** Only a puzzle's own file tells how long it is, so candidates are fetched until two will do. */
  async pick(game: SavedGame): Promise<Puzzle[]> {
    const easy = (await this.library.catalogue()).filter(
      ({ difficulty, retired }) => difficulty === 'easy' && !retired,
    );
    const { seed } = game.link;
    const puzzles: Puzzle[] = [];
    for (const id of seed
      ? await this.seeded(easy, seed, game)
      : this.unseenFirst(easy, await this.library.todaysDailyId())) {
      const puzzle = await this.library.puzzle(id);
      if (suitsDoublePlay(puzzle) && puzzle.answer !== game.puzzle?.answer) puzzles.push(puzzle);
      if (puzzles.length === REBUSES) return puzzles;
    }
    throw new Error('The library has no puzzles for Double Play.');
  }

  /** Only the first release's ids are shuffled, so that a link keeps its puzzles. */
  private async seeded(
    easy: readonly CatalogueEntry[],
    seed: string,
    { link, gamesBefore }: SavedGame,
  ): Promise<string[]> {
    const contents = await this.library.contents();
    const nearby = range(2 * NEARBY_GAMES + 1).map((place) => {
      const game = Math.max(0, gamesBefore - NEARBY_GAMES + place);
      return seededIds(contents, seed, game, link.puzzle)[0];
    });
    return seededRandom('double play', seed, gamesBefore)
      .shuffle(contents.firstIds)
      .filter((id) => easy.some((entry) => entry.id === id))
      .filter((id) => id !== link.puzzle && !nearby.includes(id));
  }

  private *unseenFirst(easy: readonly CatalogueEntry[], daily: string): Generator<string> {
    const [choice, seen] = [this.storage.read(PUZZLE_CHOICE), this.storage.read(SEEN_PUZZLES)];
    const random = seededRandom(freshSeed());
    let left = easy.filter(({ id }) => id !== daily);
    for (let pool; (pool = puzzlesToDeal(left, choice)).length > 0;) {
      const picked = pickUnseen(pool, seen, random);
      left = left.filter((entry) => entry !== picked);
      yield picked.id;
    }
  }
}
