import { Injectable, inject } from '@angular/core';
import { LibraryService } from '../puzzles/library.service';
import { Puzzle } from '../puzzles/puzzle';
import { PUZZLE_CHOICE, SEEN_PUZZLES, chosenFrom, pickPuzzle } from '../puzzles/selection';
import { freshSeed } from '../shared/fresh-seed';
import { seededRandom } from '../shared/random';
import { LocalStorageService } from '../shared/storage/local-storage.service';
import { GameLink } from './game-link';
import { dealBoard } from './rules/deal';
import { Deal } from './rules/state';

export interface Board {
  readonly deal: Deal;
  readonly puzzle: Puzzle;
}

/** Builds each game's board: picks the puzzle, unseen first, and deals the trilons. */
@Injectable({ providedIn: 'root' })
export class PuzzleService {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);

  async buildBoard(
    link: GameLink,
    gamesBefore: number,
    table: Omit<Deal, 'squares'>,
  ): Promise<Board> {
    const seed = link.seed ?? freshSeed();
    const chosen = gamesBefore === 0 ? link.puzzle : undefined;
    const id = chosen ?? (await this.pickId(link, gamesBefore));
    return {
      deal: dealBoard(table, seededRandom('deal', seed, gamesBefore)),
      puzzle: await this.library.puzzle(id),
    };
  }

  markSeen({ id }: Puzzle): void {
    this.storage.update(SEEN_PUZZLES, (seen) => [...seen.filter((other) => other !== id), id]);
  }

  private async pickId({ seed, puzzle }: GameLink, gamesBefore: number): Promise<string> {
    const catalogue = await this.library.catalogue();
    if (seed === undefined) {
      const chosen = chosenFrom(catalogue, this.storage.read(PUZZLE_CHOICE));
      return pickPuzzle(
        chosen.length ? chosen : catalogue,
        this.storage.read(SEEN_PUZZLES),
        seededRandom(freshSeed()),
      );
    }
    // A seed fixes the order of the whole library, so that a seeded evening has no repeats either.
    const order = seededRandom('puzzles', seed).shuffle(
      catalogue.filter(({ id }) => id !== puzzle),
    );
    return order[gamesBefore % order.length].id;
  }
}
