import { Injectable, computed, inject, signal } from '@angular/core';
import { seededRandom } from '../../../engine/random';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { Timeline } from '../../shared/timeline';
import { SavedGame, stateOf } from '../../data/saved-game';
import { AttemptsService } from './attempts.service';
import { CarScene, READY, atRest, beatsFor, underWay } from './beats';
import {
  Clock,
  Round,
  RoundAction,
  act,
  dealRound,
  outcomeOf,
  timeAllowed,
} from '../../../engine/game/car/round';
import { roundView } from '../../../engine/game/car/view';
import { CAR_ROUNDS } from '../../data/car-rounds';
import { Stopwatch } from './stopwatch';

/** Holds one car round: gives calls and time to the rules, saves, and has the timeline play them. */
@Injectable()
export class CarRoundService {
  private readonly storage = inject(LocalStorageService);
  private readonly attempts = inject(AttemptsService);
  private readonly timeline = new Timeline<CarScene>(READY);
  private readonly stopwatch = new Stopwatch((milliseconds) =>
    this.apply({ type: 'elapse', milliseconds }),
  );
  private readonly game = signal<SavedGame | undefined>(undefined);
  private readonly round = signal<Round | undefined>(undefined);
  private readonly stored = signal(CAR_ROUNDS.initial);

  readonly scene = this.timeline.scene;
  readonly clock = computed(() => this.stored().clock);
  readonly link = computed(() => this.game()?.link);

  readonly player = computed(() => {
    const game = this.game();
    return game ? game.link.players[stateOf(game).turn] : '';
  });

  /** Whole seconds, rounded up; null with the clock off. */
  readonly seconds = computed(() => {
    const round = this.round();
    const left = round ? round.timeLeft : timeAllowed(this.clock(), this.stored().failures);
    return left === null ? null : Math.ceil(left / 1000);
  });

  /** Takes the game that won the match, or nothing to clear the stage. */
  open(game?: SavedGame): void {
    this.game.set(game);
    this.stored.set(this.storage.read(CAR_ROUNDS));
    this.rest(game && this.attempts.find(game));
  }

  chooseClock(clock: Clock): void {
    this.stored.set(this.storage.update(CAR_ROUNDS, (stored) => ({ ...stored, clock })));
  }

  /** Deals the round, or resumes the one that was begun. */
  start(): void {
    const game = this.game();
    if (!game) return;
    const random = seededRandom('cars', game.link.seed ?? game.id, game.gamesBefore);
    const fresh = dealRound(random, timeAllowed(this.clock(), this.stored().failures));
    const round = this.attempts.keep(game, this.attempts.find(game) ?? fresh);
    if (outcomeOf(round)) return this.rest(round);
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
    const [game, before] = [this.game(), this.round()];
    const step = before && act(before, action);
    if (!game || !step || 'refused' in step) return;
    const round = this.attempts.keep(game, step.round);
    if (round !== step.round) return this.rest(round);
    this.round.set(round);
    if (outcomeOf(round)) this.stopwatch.stop();
    const beats = beatsFor(step.event, roundView(round), this.player());
    // A tick has no beats, and must not cut a hold short.
    if (beats.length) this.timeline.play(beats);
  }

  private rest(round: Round | undefined): void {
    this.stopwatch.stop();
    this.round.set(round);
    this.timeline.play([{ show: () => (round ? atRest(roundView(round), this.player()) : READY) }]);
  }
}
