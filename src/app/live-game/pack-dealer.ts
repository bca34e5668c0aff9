import { winnerOf } from '../../engine/show/standings';
import { Prize } from '../../engine/prize';
import { withNearWords } from '../../engine/packs/play/near-words';
import {
  PackRun,
  PlayedPuzzle,
  markOf,
  recounted,
  stillToPlay,
} from '../../engine/packs/play/pack-run';
import { seededRandom } from '../../engine/random';
import { Puzzle } from '../../engine/rebus/puzzle';
import type { GAME_LOG } from '../data/games/game-log';
import { GameLink, PuzzleSource } from '../data/games/game-link';
import { SavedGame, stateOf } from '../data/games/saved-game';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LibraryService } from '../data/library/library.service';
import { SEEN_PUZZLES } from '../data/puzzle-choice';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { freshSeed } from '../shared/seeds';
import { playablePuzzles } from '../../engine/packs/play/playable';
import { findPack, playablePack } from './playable-pack';

/** What a pack brings to a game. With no puzzle, the library's is played. */
export interface PackDeal extends Pick<SavedGame, 'puzzle' | 'run'> {
  readonly prizes: readonly Prize[];
}

/** Deals each of a pack's puzzles once. */
export class PackDealer {
  constructor(
    private readonly storage: LocalStorageService,
    private readonly library: LibraryService,
    private readonly saves: SavedGamesService,
    /** Passed in: importing it here would cut one more request out of the first script. */
    private readonly log: typeof GAME_LOG,
  ) {}

  size(source: PuzzleSource): number {
    return this.puzzlesOf(source)?.length ?? 0;
  }

  /** For a link's first game, or the one that follows `last`. */
  async deal(link: GameLink, last?: SavedGame): Promise<PackDeal> {
    const { puzzles, prizes } = await playablePack(link, this.storage, this.library);
    if (!last) return { prizes, ...this.first(link, puzzles) };
    const run = this.runOf(last, puzzles);
    if (!run) return { prizes };
    const played = playedThrough({ ...last, run });
    return { prizes, ...this.next(link, puzzles, { ...run, played }) };
  }

  /** For a save from before runs were kept, which was left before its puzzle was picked. */
  async missingPuzzle(game: SavedGame): Promise<Puzzle | undefined> {
    const { puzzles } = await playablePack(game.link, this.storage, this.library);
    const run = this.runOf(game, puzzles);
    return run ? this.next(game.link, puzzles, run).puzzle : puzzles.at(game.gamesBefore);
  }

  /** Brings a link's saved game up to date with edits to its pack. */
  recount(link: GameLink): void {
    const [game, puzzles] = [this.saves.find(link), this.puzzlesOf(link)];
    const before = game && puzzles && this.runOf(game, puzzles);
    if (!before || !game.puzzle) return;
    const run = recounted(before, game.puzzle, puzzles);
    if (run.waiting.join() !== game.run?.waiting.join()) this.saves.save({ ...game, run });
  }

  private puzzlesOf(source: PuzzleSource): Puzzle[] | undefined {
    const found = findPack(source, this.storage);
    return found.ok ? playablePuzzles(found.pack) : undefined;
  }

  private first(link: GameLink, puzzles: readonly Puzzle[]): Omit<PackDeal, 'prizes'> {
    const run = { played: [], waiting: puzzles.map(markOf) };
    if (link.puzzle !== undefined) return { run };
    return isLonePuzzle(link, puzzles) ? { puzzle: puzzles[0] } : this.next(link, puzzles, run);
  }

  private next(
    link: GameLink,
    puzzles: readonly Puzzle[],
    { played, waiting }: PackRun,
  ): { puzzle: Puzzle; run: PackRun } {
    const left = stillToPlay(puzzles, played, waiting);
    if (left.length === 0) throw new Error('Every puzzle in this pack has been played.');
    const puzzle = link.ordered ? left[0] : this.drawn(link, puzzles, left);
    const run = { played, waiting: left.filter((one) => one !== puzzle).map(markOf) };
    return { puzzle: withNearWords(puzzle, puzzles), run };
  }

  /** A seed fixes the order. Otherwise any that this browser has never shown come first. */
  private drawn({ seed }: GameLink, puzzles: readonly Puzzle[], left: readonly Puzzle[]): Puzzle {
    if (seed) {
      const order = seededRandom('puzzles', seed).shuffle(puzzles);
      return order.filter((puzzle) => left.includes(puzzle))[0];
    }
    const seen = new Set(this.storage.read(SEEN_PUZZLES));
    const unseen = left.filter(({ id }) => !seen.has(id));
    return seededRandom(freshSeed()).pick(unseen.length ? unseen : left);
  }

  /** A save from before runs were kept gets one from the records, unless it is past its pack. */
  private runOf(game: SavedGame, puzzles: readonly Puzzle[]): PackRun | undefined {
    const { id, run, link, gamesBefore } = game;
    if (run || isLonePuzzle(link, puzzles) || gamesBefore >= puzzles.length) return run;
    const byId = new Map(puzzles.map((puzzle) => [puzzle.id, puzzle]));
    const theirs = this.storage.read(this.log).flatMap((logged) => {
      const puzzle = byId.get(logged.puzzle);
      const samePlayers =
        logged.players.length === link.players.length &&
        logged.players.every(({ name }, seat) => name.startsWith(link.players[seat]));
      return puzzle && samePlayers && logged.id !== id ? asPlayed(puzzle, logged.winner) : [];
    });
    return { played: gamesBefore ? theirs.slice(-gamesBefore) : [], waiting: [] };
  }
}

/** Every puzzle of a run, up to and with that of this finished game. */
export function playedThrough(game: SavedGame): PlayedPuzzle[] {
  const last = game.puzzle ? [asPlayed(game.puzzle, winnerOf(stateOf(game)))] : [];
  return [...(game.run?.played ?? []), ...last];
}

function asPlayed({ answer, rebus }: Puzzle, solver: number | null): PlayedPuzzle {
  return { answer, rebus, ...(solver !== null && { solver }) };
}

/** One puzzle in a link is just a puzzle: it has no count and no summary. */
function isLonePuzzle({ pack }: GameLink, puzzles: readonly Puzzle[]): boolean {
  return pack === undefined && puzzles.length === 1;
}
