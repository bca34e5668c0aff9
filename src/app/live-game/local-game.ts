import { Injectable, effect, inject, signal, untracked } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import {
  BehaviorSubject,
  EMPTY,
  Observable,
  Subject,
  catchError,
  from,
  switchMap,
  tap,
} from 'rxjs';
import {
  Game,
  NO_JUDGE,
  Ruling,
  openGame,
  referee,
  sightOf,
  viewOf,
} from '../../engine/rounds/wall/referee';
import { rulesetOf } from '../../engine/rounds/wall/rulesets/rulesets';
import { hideRebus } from '../../engine/rebus/secret-rebus';
import { talliesAfter } from '../../engine/show/standings';
import { GameEvent, Intent, outcomeOf, seatsOf } from '../../engine/rounds/wall/state';
import { Refusal } from '../../engine/refusal';
import { Seat } from '../../engine/seats';
import { Puzzle } from '../../engine/rebus/puzzle';
import { isComputer } from '../data/games/game-link';
import { logGame } from '../data/games/game-log';
import { SavedGame, continues } from '../data/games/saved-game';
import { placeInPack, wonMatch } from '../data/games/saved-games.service';
import { LibraryService } from '../data/library/library.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { ComputerSeat } from './computer-seat';
import { LiveGame, TableView, Update } from './live-game';
import { PuzzleService } from './puzzle.service';

/** Where a local game comes from and is saved: under its link, or as a day's daily. */
export interface GameSource {
  /** Keeps the game out of the records. */
  readonly unrecorded?: boolean;
  /** A signal read, so that another tab's moves are followed. */
  stored(): SavedGame | undefined;
  save(game: SavedGame): void;
  /** The first game, or the one that follows `last`. */
  deal(last?: SavedGame): Promise<SavedGame>;
  pickPuzzle(game: SavedGame): Promise<Puzzle>;
  /** Forgets a game that turned out to have no puzzle. */
  discard?(): void;
}

interface Playing {
  readonly saved: SavedGame;
  readonly game: Game;
}

/** A guess that waits for the judge, and the game as it stood. */
interface HeldGuess {
  readonly seat: Seat;
  readonly intent: Intent;
  readonly saved: SavedGame;
}

/** A game refereed in this page and saved in this browser. */
@Injectable()
export class LocalGame implements LiveGame {
  private readonly library = inject(LibraryService);
  private readonly puzzles = inject(PuzzleService);
  private readonly storage = inject(LocalStorageService);
  private readonly computer = new ComputerSeat((seat, intent) => this.play(seat, intent));
  private readonly source = signal<GameSource | null>(null);
  private playing: Playing | null = null;
  private held: HeldGuess | null = null;
  private readonly loads = new Subject<Observable<unknown>>();

  readonly updates = new BehaviorSubject<Update>({ events: [], view: null });
  readonly failure = signal<string | null>(null);

  constructor() {
    this.loads
      .pipe(
        switchMap((load) => load),
        takeUntilDestroyed(),
      )
      .subscribe();
    effect(() => {
      this.source()?.stored();
      untracked(() => this.followOtherTab());
    });
  }

  /** Resumes the source's game, or deals its first. Given nothing, clears the table. */
  open(source: GameSource | null): void {
    this.source.set(source);
    this.loads.next(EMPTY);
    this.failure.set(null);
    this.publish(null);
    const stored = source?.stored();
    if (stored) this.adopt(stored);
    else this.deal();
  }

  /** Deals the next game of the series, once this one is over. */
  playAgain(): void {
    if (this.playing && outcomeOf(this.playing.game.state)) this.deal(this.playing.saved);
  }

  send(seat: Seat, intent: Intent): void {
    if (this.updates.value.view?.ownSeats.includes(seat)) this.play(seat, intent);
  }

  /** For a host, whose word the referee does not question. Returns why not, if it is refused. */
  overrule(rule: (game: Game) => Ruling | Refusal): Refusal | null {
    if (this.followOtherTab() || !this.playing) return null;
    const ruling = rule(this.playing.game);
    if ('refused' in ruling) return ruling;
    this.record(this.playing, ruling);
    return null;
  }

  caughtUp(): void {
    const { playing } = this;
    if (playing?.game.rebus) this.computer.cue(playing.saved, sightOf(playing.game));
  }

  retry(): void {
    this.open(this.source());
  }

  private play(seat: Seat, intent: Intent): void {
    // An intent made on a board that another tab has moved on from is dropped.
    if (this.followOtherTab() || !this.playing) return;
    // Any move would forfeit the guess that is waiting.
    if (this.heldGuess() && intent.type !== 'give-up') return;
    const ruling = referee(this.playing.game, seat, intent, this.library.judgeInHand);
    if (ruling === NO_JUDGE) {
      this.held = { seat, intent, saved: this.playing.saved };
      this.fetchJudge();
    }
    if ('game' in ruling) this.record(this.playing, ruling);
  }

  private record(before: Playing, { game, events }: Ruling): void {
    const saved = { ...before.saved, actions: game.actions, playedAt: Date.now() };
    this.save(saved);
    this.publish({ saved, game }, events);
    if (!outcomeOf(game.state)) this.fetchJudge();
  }

  /** Nothing once the game has moved on without it. */
  private heldGuess(): HeldGuess | null {
    const { held, playing } = this;
    return held && playing && continues(held.saved, playing.saved) ? held : null;
  }

  private playHeldGuess(): void {
    const held = this.heldGuess();
    if (!held || !this.playing?.game.rebus) return;
    this.held = null;
    this.play(held.seat, held.intent);
  }

  /** A failure stops the game only if a guess is waiting. Otherwise the next move tries again. */
  private fetchJudge(): void {
    this.library.judge().then(
      () => this.playHeldGuess(),
      ({ message }: Error) => {
        if (this.heldGuess()) this.failure.set(message);
      },
    );
  }

  private deal(last?: SavedGame): void {
    const source = this.source();
    if (!source) return;
    this.whenLoaded(source.deal(last), (dealt) => {
      // Another tab may have dealt meanwhile.
      const stored = source.stored();
      if (!stored || stored.id === last?.id) this.save(dealt);
      this.adopt(source.stored() ?? dealt);
    });
  }

  /** Returns whether the stored game had moved on. */
  private followOtherTab(): boolean {
    const [stored, mine] = [this.source()?.stored(), this.playing?.saved];
    if (!stored || !mine || stored === mine) return false;
    this.adopt(stored);
    return !continues(mine, stored);
  }

  /** Puts a saved game on the table, and fetches its rebus unless that is here already. */
  private adopt(saved: SavedGame): void {
    const before = this.playing?.saved.id === saved.id ? this.playing : null;
    const samePuzzle = before && before.saved.puzzle?.id === saved.puzzle?.id;
    const game = openGame(saved.deal, saved.actions, samePuzzle ? before.game.rebus : undefined);
    const isNextMove =
      before?.saved.actions.length === saved.actions.length - 1 && continues(saved, before.saved);
    this.publish({ saved, game }, isNextMove ? game.history.slice(before.game.history.length) : []);
    if (!samePuzzle) this.fetchRebus(saved);
  }

  private fetchRebus(saved: SavedGame): void {
    const { puzzle, deal } = saved;
    if (!puzzle) return this.pickPuzzle(saved);
    this.whenLoaded(this.library.artwork(puzzle.rebus), (artwork) => {
      this.puzzles.markSeen(puzzle);
      const rebus = hideRebus(puzzle, artwork, rulesetOf(deal).shape);
      if (this.playing) this.publish({ ...this.playing, game: { ...this.playing.game, rebus } });
      this.playHeldGuess();
    });
  }

  private pickPuzzle(dealt: SavedGame): void {
    const source = this.source();
    if (!source) return;
    this.whenLoaded(source.pickPuzzle(dealt), (puzzle) => {
      this.followOtherTab();
      const latest = this.playing?.saved;
      if (latest?.id !== dealt.id || latest.puzzle) return;
      this.save({ ...latest, puzzle });
      this.adopt(source.stored() ?? { ...latest, puzzle });
    });
  }

  /** A later load drops this one. */
  private whenLoaded<T>(load: Promise<T>, use: (value: T) => void): void {
    this.loads.next(
      from(load).pipe(
        tap(use),
        catchError((error: Error) => this.fail(error)),
      ),
    );
  }

  private fail({ message }: Error): Observable<never> {
    const saved = this.playing?.saved;
    const neverBegan = saved && !saved.puzzle && !saved.gamesBefore && !saved.actions.length;
    if (neverBegan) this.source()?.discard?.();
    this.failure.set(message);
    return EMPTY;
  }

  private save(saved: SavedGame): void {
    this.source()?.save(saved);
    if (!this.source()?.unrecorded) logGame(this.storage, saved);
  }

  private publish(playing: Playing | null, events: readonly GameEvent[] = []): void {
    this.playing = playing;
    this.computer.stop();
    this.updates.next({ events, view: playing && tableView(playing) });
  }
}

function tableView({ saved, game }: Playing): TableView {
  const { id, link, gamesBefore, tallies, deal, actions, run } = saved;
  return {
    ...viewOf(game),
    gameId: id,
    gamesBefore,
    begun: actions.length > 0,
    opening: actions.length ? [] : game.history,
    names: link.players,
    ownSeats: seatsOf(deal).filter((seat) => !isComputer(link, seat)),
    tallies: talliesAfter(tallies, game.state),
    inMatch: !!link.match,
    wonMatch: wonMatch(saved, game.state),
    placeInPack: run && placeInPack(run),
  };
}
