import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import {
  Clock,
  Round,
  RoundAction,
  act,
  dealRound,
  roundOutcome,
  roundView,
  timeAllowed,
} from '../../../engine/game/car-round';
import { seededRandom } from '../../../engine/random';
import { CAR_ROUNDS } from '../../data/games/car-rounds';
import { SavedGame, stateOf } from '../../data/games/saved-game';
import { injectStore } from '../../data/storage/local-storage.service';
import { CarAttemptsService } from '../../live-game/car-attempts.service';
import { Timeline } from '../../shared/timeline';
import { CarScene, READY, atRest, beatsFor, underWay } from './beats';
import { Stopwatch } from './stopwatch';

/** Holds one car round: gives calls and time to the rules, saves, and has the timeline play them. */
@Injectable()
export class CarRoundService {
  private readonly store = injectStore(CAR_ROUNDS);
  private readonly attempts = inject(CarAttemptsService);
  private readonly timeline = new Timeline<CarScene>(READY);
  private readonly stopwatch = new Stopwatch((milliseconds) =>
    this.apply({ type: 'elapse', milliseconds }),
  );
  private readonly round = signal<Round | undefined>(undefined);

  /** The game that won the match. */
  readonly game = signal<SavedGame | undefined>(undefined);
  readonly scene = this.timeline.scene;
  readonly clock = computed(() => this.store.value().clock);

  readonly player = computed(() => {
    const game = this.game();
    return game ? game.link.players[stateOf(game).turn] : '';
  });

  /** Whole seconds, rounded up; null with the clock off. */
  readonly seconds = computed(() => {
    const round = this.round();
    const left = round ? round.timeLeft : timeAllowed(this.clock(), this.store.value().failures);
    return left === null ? null : Math.ceil(left / 1000);
  });

  constructor() {
    effect(() => {
      this.store.value();
      untracked(() => this.followOtherTab());
    });
  }

  /** Takes the game that won the match, or nothing to clear the stage. */
  open(game?: SavedGame): void {
    this.game.set(game);
    this.rest(game && this.attempts.find(game));
  }

  chooseClock(clock: Clock): void {
    this.store.update((stored) => ({ ...stored, clock }));
  }

  /** Deals the round, or resumes the one that was begun. */
  start(): void {
    const game = this.game();
    if (!game) return;
    const random = seededRandom('cars', game.link.seed ?? game.id, game.gamesBefore);
    const fresh = dealRound(random, timeAllowed(this.clock(), this.store.value().failures));
    const round = this.attempts.find(game) ?? fresh;
    if (roundOutcome(round)) return this.rest(round);
    this.attempts.save(game, round);
    this.round.set(round);
    this.timeline.play([{ show: () => underWay(roundView(round)) }]);
    if (round.timeLeft !== null) this.stopwatch.start();
  }

  call(square: number): void {
    this.stopwatch.catchUp();
    if (this.scene().phase === 'call') this.apply({ type: 'call', square });
  }

  skipCelebration(): void {
    if (this.scene().celebrating) this.rest(this.round());
  }

  private apply(action: RoundAction): void {
    if (this.followOtherTab()) return;
    const [game, before] = [this.game(), this.round()];
    const step = before && act(before, action);
    if (!game || !step || 'refused' in step) return;
    const { round } = step;
    this.attempts.save(game, round);
    this.round.set(round);
    if (roundOutcome(round)) this.stopwatch.stop();
    const beats = beatsFor(step.event, roundView(round), this.player());
    // A tick has no beats, and must not cut a hold short.
    if (beats.length) this.timeline.play(beats);
  }

  /** A round that another tab has moved on waits here behind Resume. Returns whether it had. */
  private followOtherTab(): boolean {
    const game = this.game();
    const stored = game && this.attempts.find(game);
    const moved = !!stored && JSON.stringify(stored) !== JSON.stringify(this.round());
    if (moved) this.rest(stored);
    return moved;
  }

  private rest(round: Round | undefined): void {
    this.stopwatch.stop();
    this.round.set(round);
    this.timeline.play([{ show: () => (round ? atRest(roundView(round), this.player()) : READY) }]);
  }
}
