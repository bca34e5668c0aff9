import { Injectable, computed, effect, inject, signal, untracked } from '@angular/core';
import { BehaviorSubject } from 'rxjs';
import {
  Clock,
  Round,
  RoundAction,
  RoundEvent,
  act,
  dealRound,
  roundOutcome,
  roundView,
  timeAllowed,
} from '../../../engine/rounds/car/car-round';
import { seededRandom } from '../../../engine/random';
import { CAR_ROUNDS } from '../../data/games/car-rounds';
import { SavedGame } from '../../data/games/saved-game';
import { injectStore } from '../../data/storage/local-storage.service';
import { CarAttemptsService } from '../../live-game/car-attempts.service';
import { BonusUpdate, CarIntent, CarView, LiveCarRound } from '../../live-game/live-bonus-round';
import { winnerName } from '../bonus/won-match';
import { CarShow } from './car-show';
import { Stopwatch } from './stopwatch';

/** A car round refereed in this page: gives calls and time to the rules, and saves. */
@Injectable()
export class CarRoundService implements LiveCarRound {
  private readonly store = injectStore(CAR_ROUNDS);
  private readonly attempts = inject(CarAttemptsService);
  private readonly stopwatch = new Stopwatch((milliseconds) =>
    this.apply({ type: 'elapse', milliseconds }),
  );
  /** Nothing before the start. */
  private round?: Round;

  /** The game that won the match. */
  readonly game = signal<SavedGame | undefined>(undefined);
  readonly updates = new BehaviorSubject<BonusUpdate<CarView, RoundEvent>>({ view: null });
  readonly player = computed(() => winnerName(this.game()));
  readonly mayAct = signal(true);
  readonly show: CarShow = new CarShow(this);
  readonly scene = this.show.scene;
  readonly clock = computed(() => this.store.value().clock);
  readonly seconds = this.show.seconds;

  constructor() {
    effect(() => {
      this.store.value();
      untracked(() => {
        // Before the start, the view follows the choice of clock.
        if (!this.followOtherTab() && !this.round) this.rest(undefined);
      });
    });
  }

  /** Takes the game that won the match, or nothing to clear the stage. */
  open(game?: SavedGame): void {
    this.game.set(game);
    this.rest(game && this.attempts.find(game));
  }

  send(intent: CarIntent): void {
    switch (intent.type) {
      case 'choose-clock':
        return this.chooseClock(intent.clock);
      case 'start':
        return this.start();
      case 'call':
        return this.call(intent.square);
    }
  }

  chooseClock(clock: Clock): void {
    this.store.update((stored) => ({ ...stored, clock }));
  }

  call(square: number): void {
    this.stopwatch.catchUp();
    if (this.updates.value.view?.status === 'running') this.apply({ type: 'call', square });
  }

  skipCelebration(): void {
    this.show.skipCelebration();
  }

  /** Deals the round, or resumes the one that was begun. */
  start(): void {
    const game = this.game();
    if (!game) return;
    const round = this.attempts.find(game) ?? this.deal(game);
    if (roundOutcome(round)) return this.rest(round);
    this.attempts.save(game, round);
    this.publish(round, 'running');
    if (round.timeLeft !== null) this.stopwatch.start();
  }

  private deal({ id, link, gamesBefore }: SavedGame): Round {
    const { clock, failures } = this.store.value();
    const random = seededRandom('cars', link.seed ?? id, gamesBefore);
    return dealRound(random, timeAllowed(clock, failures));
  }

  private apply(action: RoundAction): void {
    if (this.followOtherTab()) return;
    const game = this.game();
    const step = this.round && act(this.round, action);
    if (!game || !step || 'refused' in step) return;
    this.attempts.save(game, step.round);
    if (roundOutcome(step.round)) this.stopwatch.stop();
    this.publish(step.round, 'running', step.event);
  }

  /** A round that another tab has moved on waits here behind Resume. Returns whether it had. */
  private followOtherTab(): boolean {
    const game = this.game();
    const stored = game && this.attempts.find(game);
    const moved = !!stored && JSON.stringify(stored) !== JSON.stringify(this.round);
    if (moved) this.rest(stored);
    return moved;
  }

  private rest(round: Round | undefined): void {
    this.stopwatch.stop();
    this.publish(round, round ? 'paused' : 'ready');
  }

  private publish(round: Round | undefined, status: CarView['status'], event?: RoundEvent): void {
    this.round = round;
    const [game, { clock }] = [this.game(), this.store.value()];
    const view = game ? { ...roundView(round ?? this.deal(game)), status, clock } : null;
    this.updates.next({ view, event });
  }
}
