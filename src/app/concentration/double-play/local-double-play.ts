import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { BehaviorSubject, EMPTY, Subject, catchError, from, switchMap } from 'rxjs';
import {
  DoublePlay,
  DoublePlayAction,
  DoublePlayEvent,
  DoublePlayView,
  actInDoublePlay,
  dealDoublePlay,
  doublePlayView,
} from '../../../engine/rounds/double-play/double-play';
import { OpenRebus, openRebus } from '../../../engine/rebus/open-rebus';
import { Judge } from '../../../engine/rebus/puzzle';
import { AnswerCard } from '../../../engine/packs/links/answer-card';
import { seededRandom } from '../../../engine/random';
import { CAR_ROUNDS } from '../../data/games/car-rounds';
import { asStored } from '../../data/games/double-plays';
import { SavedGame } from '../../data/games/saved-game';
import { LibraryService } from '../../data/library/library.service';
import { injectStore } from '../../data/storage/local-storage.service';
import { DoublePlayAttemptsService } from '../../live-game/double-play-attempts.service';
import { DoublePlayPuzzlesService } from '../../live-game/double-play-puzzles.service';
import { BonusUpdate, LiveDoublePlay } from '../../live-game/live-bonus-round';
import { PuzzleService } from '../../live-game/puzzle.service';
import { SeriesCard } from '../../live-game/series-card';
import { STAGE_IN_VIEW } from '../../shared/stage-in-view';
import { winnerName } from '../bonus/won-match';
import { Stopwatch } from '../car/stopwatch';

/** All of it is in hand before Start, so that nothing is fetched against the clock. */
interface Playing {
  readonly game: SavedGame;
  readonly round: DoublePlay;
  readonly rebuses: readonly OpenRebus[];
  readonly judge: Judge;
}

/** A Double Play refereed in this page and saved in this browser. */
@Injectable()
export class LocalDoublePlay implements LiveDoublePlay {
  /** One choice of clock serves both bonus rounds. */
  private readonly carRounds = injectStore(CAR_ROUNDS);
  private readonly library = inject(LibraryService);
  private readonly puzzles = inject(PuzzleService);
  private readonly picker = inject(DoublePlayPuzzlesService);
  private readonly attempts = inject(DoublePlayAttemptsService);
  private readonly stopwatch = new Stopwatch((milliseconds) =>
    this.apply({ type: 'elapse', milliseconds }),
  );
  private readonly game = signal<SavedGame | undefined>(undefined);
  private readonly loads = new Subject<SavedGame | undefined>();
  private playing: Playing | null = null;

  readonly updates = new BehaviorSubject<BonusUpdate<DoublePlayView, DoublePlayEvent>>({
    view: null,
  });
  readonly player = computed(() => winnerName(this.game()));
  readonly mayAct = signal(true);
  readonly answer = signal<AnswerCard | null>(null);
  readonly card = new SeriesCard(this.game, this.answer);
  /** Why the round cannot be played, until `retry`. */
  readonly failure = signal('');

  constructor() {
    const failed = ({ message }: Error): typeof EMPTY => {
      this.failure.set(message);
      return EMPTY;
    };
    this.loads
      .pipe(
        switchMap((game) => (game ? from(this.load(game)).pipe(catchError(failed)) : EMPTY)),
        takeUntilDestroyed(),
      )
      .subscribe((playing) => {
        this.publish(playing);
        if (this.followOtherTab()) return;
        if (playing.round.phase === 'ready') this.keep(playing.game, playing.round);
        // A finished round may have come from a backup, without its game.
        this.attempts.settle(playing.game, playing.round);
      });
    // A dialog stops the clock too, and the rebus could be studied behind it.
    inject(STAGE_IN_VIEW)
      .pipe(takeUntilDestroyed())
      .subscribe((inView) => inView || this.send({ type: 'pause' }));
    effect(() => {
      const game = this.game();
      if (game && this.attempts.find(game)) untracked(() => this.followOtherTab());
    });
  }

  /** Takes the game that won the match, or nothing to clear the stage. */
  open(game?: SavedGame): void {
    this.game.set(game);
    this.failure.set('');
    this.publish(null);
    this.loads.next(game);
  }

  retry(): void {
    this.open(this.game());
  }

  send(action: DoublePlayAction): void {
    this.stopwatch.catchUp();
    this.apply(action);
  }

  private async load(game: SavedGame): Promise<Playing> {
    const round = this.attempts.find(game) ?? (await this.deal(game));
    const [judge, ...rebuses] = await Promise.all([
      this.library.judge(),
      ...round.puzzles.map(async (puzzle) =>
        openRebus(puzzle, await this.library.artwork(puzzle.rebus)),
      ),
    ]);
    return { game, round, rebuses, judge };
  }

  private async deal(game: SavedGame): Promise<DoublePlay> {
    const { id, link, gamesBefore, bonusPlayed } = game;
    if (bonusPlayed) throw new Error('This match’s Double Play has been played.');
    const random = seededRandom('double play car', link.seed ?? id, gamesBefore);
    const puzzles = await this.picker.pick(game);
    return dealDoublePlay(puzzles, random, this.carRounds.value().clock, link.host);
  }

  private apply(action: DoublePlayAction): void {
    if (this.followOtherTab() || !this.playing) return;
    const { game, round: before, judge } = this.playing;
    const step = actInDoublePlay(before, action, judge);
    if ('refused' in step) return;
    const { round, event } = step;
    if (round.phase === 'ready') {
      this.carRounds.update((stored) => ({ ...stored, clock: round.clock }));
    } else if (before.phase === 'ready') round.puzzles.forEach((one) => this.puzzles.markSeen(one));
    this.keep(game, round);
    this.publish({ ...this.playing, round }, event);
  }

  /** A host's round is kept before Start too, so that a reload leaves the puzzle that the host has read. */
  private keep(game: SavedGame, round: DoublePlay): void {
    if (round.phase !== 'ready' || round.hosted) this.attempts.save(game, round);
  }

  /** Takes up a round that another tab has moved on. Returns whether it had. */
  private followOtherTab(): boolean {
    const { playing } = this;
    const stored = playing && this.attempts.find(playing.game);
    if (!playing || !stored) return false;
    if (puzzleIds(stored) !== puzzleIds(playing.round)) this.open(playing.game);
    else if (progress(stored) === progress(asStored(playing.round))) return false;
    else this.publish({ ...playing, round: stored });
    return true;
  }

  private publish(playing: Playing | null, event?: DoublePlayEvent): void {
    const wasRunning = this.playing?.round.phase === 'running';
    this.playing = playing;
    const round = playing?.round;
    this.answer.set((round?.hosted && round.puzzles.at(round.solved)) || null);
    if (playing?.round.phase !== 'running') this.stopwatch.stop();
    else if (!wasRunning) this.stopwatch.start();
    this.updates.next({ view: playing && doublePlayView(playing.round, playing.rebuses), event });
  }
}

function puzzleIds({ puzzles }: DoublePlay): string {
  return puzzles.map(({ id }) => id).join();
}

function progress({ phase, timeLeft, solved, secondTry }: DoublePlay): string {
  return [phase, timeLeft, solved, secondTry].join();
}
