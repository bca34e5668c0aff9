import { Injectable, computed, inject } from '@angular/core';
import { EchoGame, Pad, afterMove, replayContest, wantedPad } from '../../engine/side-games/echo';
import { SettingsService } from '../data/settings.service';
import { ECHO_RECORD, Setup, bestGame, withGames } from '../data/side-games/echo-record';
import { SavedRound } from '../data/side-games/saved-round';
import { RoundOf } from '../data/side-games/side-rounds';
import { injectStore } from '../data/storage/local-storage.service';
import { freshSeed } from '../shared/seeds';
import { Beat, Timeline } from '../shared/timeline';
import {
  STILL,
  EchoScene,
  celebration,
  change,
  losingFlourish,
  pauseAfterSequence,
  playback,
  pressBeats,
  startFlourish,
} from './beats';

/** Runs a contest, which is one game for each player: saves the moves and plays the beats. */
@Injectable()
export class EchoService {
  private readonly store = injectStore(ECHO_RECORD);
  private readonly settings = inject(SettingsService).current;
  private readonly lamps = new Timeline(STILL);
  /** A timeline of its own, so that an early press leaves the lamps playing. */
  private readonly presses = new Timeline<{ pad: Pad | null }>({ pad: null });
  private readonly contest = new SavedRound<RoundOf<'echo'>>('echo', () => this.resume());
  private linkSeed?: string;
  /** The whole sequence has been repeated while its lamps are still playing. */
  private repeatedEarly = false;

  readonly scene = this.lamps.scene;
  readonly pressed = computed(() => this.presses.scene().pad);
  readonly record = this.store.value;
  /** A contest keeps the set-up that it began with, whatever another tab chooses. */
  readonly setup = computed(() => (this.contest.current() ?? this.record()).setup);
  readonly underWay = computed(() => this.contest.current()?.finished === false);
  readonly over = computed(() => this.contest.current()?.finished === true);
  readonly games = computed(() => {
    const contest = this.contest.current();
    return contest ? replayContest(contest.setup.level, contest.seed, contest.moves) : [];
  });
  /** The game being played, if there is one. */
  readonly game = computed(() => {
    const latest = this.games().at(-1);
    return latest?.endedBy ? undefined : latest;
  });
  readonly best = computed(() => bestGame(this.record(), this.setup().level));
  readonly newBest = computed(() => {
    const best = this.best();
    return !this.game() && best?.id === this.latestGameId() && best.score > 0;
  });
  /** Whether any press counts, right or wrong. */
  readonly listening = computed(() => {
    const { step } = this.scene();
    const playingBack = step === 'watch' || step === 'last-light';
    return step === 'repeat' || (playingBack && this.setup().practice);
  });

  open(seed: string | undefined): void {
    this.linkSeed = seed;
    this.contest.open({ seed });
  }

  /** Ends the contest, so ask first if it is under way. */
  choose(choice: Partial<Setup>): void {
    const inUse = this.contest.current()?.setup;
    this.store.update((record) => ({ ...record, setup: { ...record.setup, ...inUse, ...choice } }));
    this.contest.discard();
    this.resume();
  }

  resetScores(): void {
    this.store.update((record) => ({ ...record, games: [] }));
  }

  start(): void {
    if (this.game()) return;
    const seed = this.linkSeed ?? freshSeed();
    const started = this.underWay()
      ? this.contest.play('start', {})
      : this.contest.begin({ setup: this.setup(), seed, moves: ['start'] });
    if (started) this.resume();
  }

  press(pad: Pad): void {
    const game = this.game();
    if (!game || this.repeatedEarly) return;
    const eager = this.scene().step === 'last-light' && pad === wantedPad(game);
    if (eager || this.listening()) this.move(game, pad);
  }

  giveUp(): void {
    const game = this.game();
    if (game) this.move(game, 'stop');
  }

  private move(before: EchoGame, move: Pad | 'stop'): void {
    const game = afterMove(before, move);
    const finished = !!game.endedBy && this.games().length >= this.setup().players.length;
    if (!this.contest.play(move, { finished })) return;
    this.recordScore(game);
    if (game.endedBy || move === 'stop') return this.showEnding(game);
    this.presses.play(pressBeats(move));
    if (game.round === before.round) return;
    if (this.scene().step === 'repeat') this.showNextSequence();
    else this.repeatedEarly = true;
  }

  private resume(): void {
    this.showSequence(startFlourish());
  }

  private showNextSequence(): void {
    this.showSequence([pauseAfterSequence(this.settings().pace)]);
  }

  private showSequence(leadIn: readonly Beat<EchoScene>[]): void {
    const game = this.game();
    this.repeatedEarly = false;
    const beats = game ? [...leadIn, ...playback(game, this.settings().pace)] : [change(STILL)];
    this.lamps.play(beats, () => this.repeatedEarly && this.showNextSequence());
  }

  private showEnding({ endedBy }: EchoGame): void {
    const games = this.games();
    const contested = this.over() && games.length > 1 && games.some(({ score }) => score > 0);
    this.lamps.play([
      change(STILL),
      ...(endedBy === 'stop' ? [] : losingFlourish()),
      ...(this.newBest() || contested ? celebration() : []),
    ]);
  }

  private recordScore({ level, score }: EchoGame): void {
    const { practice, players } = this.setup();
    const player = players.at(this.games().length - 1);
    const played = { id: this.latestGameId(), level, score, player };
    if (!practice) this.store.update((record) => withGames(record, [played]));
  }

  private latestGameId(): string {
    return `${this.contest.current()?.id}/${this.games().length - 1}`;
  }
}
