import { DestroyRef, Injectable, computed, inject, signal } from '@angular/core';
import {
  PENALTY,
  QUICK_SHAPE,
  QUICK_SQUARES,
  QuickRound,
  REBUSES,
  endRebus,
  isOver,
  openMore,
  openedSquares,
  totalOf,
  worth,
} from '../../engine/rounds/quick/quick-round';
import { SecretRebus, hideRebus } from '../../engine/rebus/secret-rebus';
import { readingOf, solutionOf } from '../../engine/rounds/wall/view';
import { CatalogueEntry } from '../../engine/library/catalogue';
import { range } from '../../engine/numbers';
import { seededRandom } from '../../engine/random';
import { DIFFICULTIES } from '../../engine/rebus/puzzle';
import { SquareScene } from '../concentration/show/scene';
import { QUICK, withRound } from '../data/games/quick-record';
import { LibraryService } from '../data/library/library.service';
import { pickUnseen, puzzlesToDeal } from '../../engine/library/choice';
import { PUZZLE_CHOICE, SEEN_PUZZLES } from '../data/puzzle-choice';
import { SettingsService } from '../data/settings.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { PuzzleService } from '../live-game/puzzle.service';
import { freshId } from '../shared/seeds';
import { CUES } from '../shared/sound/cues';
import { Beat, Timeline } from '../shared/timeline';

export interface QuickScene {
  /** In `wait` a wall is on its way, and in `answer` it stands open with its answer. */
  readonly phase: 'intro' | 'wait' | 'opening' | 'stopped' | 'answer' | 'over';
  readonly squares: readonly SquareScene[];
  readonly ripple: boolean;
  readonly news: string;
  /** What the latest square shows, for a screen reader. */
  readonly glimpse: string;
  readonly solution: { readonly answer: string; readonly reading: string } | null;
}

/** Milliseconds: one square's turn, and a ripple across the wall. */
const TURN = 700;
const RIPPLE = 1250;

const INTRO: QuickScene = {
  phase: 'intro',
  squares: range(QUICK_SQUARES).map(() => ({ face: 'number' })),
  ripple: false,
  news: '',
  glimpse: '',
  solution: null,
};

/** Runs a quick round on the timeline, and saves it as each square opens. */
@Injectable()
export class QuickService {
  private readonly storage = inject(LocalStorageService);
  private readonly library = inject(LibraryService);
  private readonly puzzles = inject(PuzzleService);
  private readonly readingTime = inject(SettingsService).readingTime;
  private readonly page = inject(DestroyRef);
  private readonly timeline = new Timeline(INTRO);
  /** The rebus behind the wall, and the round and place that it belongs to. */
  private staged: { readonly rebus: SecretRebus; readonly place: string } | null = null;
  /** The last guess was close, and has earned one more. */
  private secondTry = false;

  readonly scene = this.timeline.scene;
  readonly round = computed(() => this.storage.read(QUICK).round);
  readonly best = computed(() => this.storage.read(QUICK).best);
  readonly beatBest = signal(false);
  readonly failure = signal<string | null>(null);

  constructor() {
    this.resume();
  }

  /** Shows whatever is stored, with the wall standing still. */
  resume(): void {
    const round = this.round();
    if (round && !isOver(round)) void this.stage(round, () => this.stop('Ready when you are.'));
    else this.show({ ...INTRO, phase: round ? 'over' : 'intro' });
    this.failure.set(null);
  }

  async start(): Promise<void> {
    this.show({ ...INTRO, phase: 'wait' });
    const seed = freshId();
    const puzzles = await this.fetched(this.pickPuzzles(seed));
    if (!puzzles) return;
    this.beatBest.set(false);
    this.save({ seed, puzzles, scores: [], open: 0 });
    this.next();
  }

  /** Brings on the next wall, or the final score. */
  next(): void {
    const round = this.round();
    if (round && !isOver(round)) void this.stage(round, () => this.openOn());
    else this.resume();
  }

  /** Opens a square now, and another after each pause, until the wall is stopped or open. */
  openOn(): void {
    this.withWall((round, rebus) => {
      if (round.open === QUICK_SQUARES) return this.stop('The whole wall is open.');
      const open = openedSquares(this.save(openMore(round, 1)));
      const squares = wall(rebus, open);
      const show = (): Partial<QuickScene> => ({
        phase: 'opening',
        squares,
        ripple: false,
        news: '',
        glimpse: rebus.pieces[open[open.length - 1] - 1].description,
      });
      const hold = TURN + this.readingTime() / 2;
      this.timeline.play([{ show, sound: CUES.turn, hold }], () => this.openOn());
    });
  }

  stop(news = 'What does it say?'): void {
    this.show({ phase: 'stopped', ripple: false, news });
  }

  guess(text: string): void {
    this.withWall((round, rebus) => {
      const verdict = this.library.judgeInHand?.(rebus.puzzle, text);
      if (verdict === 'right') return this.reveal(round, rebus, true);
      this.secondTry = verdict === 'close' && !this.secondTry;
      if (this.secondTry) return this.show({ news: 'So close! One word is off. Try once more.' });
      const after = this.save(openMore(round, PENALTY));
      const news =
        after.open > round.open ? `No. Down to ${worth(after)} points.` : 'No. Try again, or pass.';
      this.show({ squares: wall(rebus, openedSquares(after)), news }, CUES.wrong);
    });
  }

  pass(): void {
    this.withWall((round, rebus) => this.reveal(round, rebus, false));
  }

  private reveal(round: QuickRound, rebus: SecretRebus, solved: boolean): void {
    const ended = endRebus(round, solved);
    this.beatBest.set(isOver(ended) && totalOf(ended) > this.best());
    this.save(ended);
    this.show(
      {
        phase: 'answer',
        squares: rebus.pieces.map((piece) => ({ face: 'puzzle', piece })),
        ripple: true,
        news: solved ? `Right, for ${worth(round)} points!` : 'It was:',
        solution: { answer: rebus.puzzle.answer, reading: readingOf(solutionOf(rebus).clues) },
      },
      solved ? CUES.fanfare : CUES.miss,
    );
  }

  /** Closes the last wall, and puts the round's present one in its place. */
  private async stage(round: QuickRound, then: () => void): Promise<void> {
    const wasOpen = this.scene().squares.some(({ face }) => face === 'puzzle');
    const closed = this.scene().squares.map((square): SquareScene => ({
      ...square,
      face: 'number',
    }));
    this.show({
      phase: 'wait',
      squares: closed,
      ripple: true,
      news: '',
      glimpse: '',
      solution: null,
    });
    const rebus = await this.fetched(this.rebusOf(round.puzzles[round.scores.length]));
    if (!rebus) return;
    this.staged = { rebus, place: placeOf(round) };
    this.secondTry = false;
    const squares = wall(rebus, openedSquares(round));
    this.timeline.play([{ hold: wasOpen ? RIPPLE : 0 }, { show: () => ({ squares }) }], then);
  }

  /** If another tab has gone on to another wall, this one follows it instead. */
  private withWall(play: (round: QuickRound, rebus: SecretRebus) => void): void {
    const { round } = this.storage.read(QUICK);
    if (round && this.staged?.place === placeOf(round)) play(round, this.staged.rebus);
    else this.resume();
  }

  private async rebusOf(id: string): Promise<SecretRebus> {
    const [puzzle] = await Promise.all([this.library.puzzle(id), this.library.judge()]);
    const artwork = await this.library.artwork(puzzle.rebus);
    this.puzzles.markSeen(puzzle);
    return hideRebus(puzzle, artwork, QUICK_SHAPE);
  }

  /** Unseen ones from the player's choice, the easiest first, and never today's daily. */
  private async pickPuzzles(seed: string): Promise<string[]> {
    const [catalogue, daily] = await Promise.all([
      this.library.catalogue(),
      this.library.todaysDailyId(),
    ]);
    const [choice, seen] = [this.storage.read(PUZZLE_CHOICE), this.storage.read(SEEN_PUZZLES)];
    const random = seededRandom(seed);
    const picked: CatalogueEntry[] = [];
    while (picked.length < REBUSES) {
      const left = catalogue.filter((entry) => entry.id !== daily && !picked.includes(entry));
      picked.push(pickUnseen(puzzlesToDeal(left, choice), seen, random));
    }
    return DIFFICULTIES.flatMap((level) =>
      picked.flatMap(({ id, difficulty }) => (difficulty === level ? id : [])),
    );
  }

  /** Nothing if it failed, or if the player has left meanwhile. */
  private async fetched<T>(load: Promise<T>): Promise<T | undefined> {
    try {
      const value = await load;
      return this.page.destroyed ? undefined : value;
    } catch (error) {
      this.failure.set((error as Error).message);
      return undefined;
    }
  }

  private save(round: QuickRound): QuickRound {
    this.storage.update(QUICK, (record) => withRound(record, round));
    return round;
  }

  private show(change: Partial<QuickScene>, sound?: Beat<QuickScene>['sound']): void {
    this.timeline.play([{ show: () => change, sound }]);
  }
}

function placeOf({ seed, scores }: QuickRound): string {
  return `${seed} ${scores.length}`;
}

/** A closed square is given no piece, so the page holds nothing that it hides. */
function wall({ pieces }: SecretRebus, open: readonly number[]): SquareScene[] {
  return pieces.map((piece, index) =>
    open.includes(index + 1) ? { face: 'puzzle', piece } : { face: 'number' },
  );
}
