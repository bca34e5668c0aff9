import { Injectable, computed, inject, signal } from '@angular/core';
import { freshId, freshSeed } from '../shared/seeds';
import { SettingsService } from '../data/settings.service';
import { LocalStorageService } from '../data/storage/local-storage.service';
import { Beat, Timeline } from '../shared/timeline';
import { isolated } from '../../engine/wording';
import {
  ECHO_RECORD,
  EchoRecord,
  Setup,
  bestGame,
  withGames,
} from '../data/side-games/echo-record';
import { Game, Pad, newGame, press } from '../../engine/side-games/echo';
import {
  breath,
  celebration,
  change,
  losingFlourish,
  playback,
  rightPress,
  startFlourish,
} from './show/beats';
import { verdict } from './show/host';
import { DARK, OPENING, Scene } from './show/scene';

interface Turn {
  readonly id: string;
  readonly game: Game;
  readonly setup: Setup;
  readonly scoreToBeat: number;
}

/** Sends presses to the rules, keeps the record and plays the beats. */
@Injectable()
export class EchoService {
  private readonly storage = inject(LocalStorageService);
  private readonly settings = inject(SettingsService).current;
  private readonly timeline = new Timeline(OPENING);
  private readonly stored = signal(this.storage.read(ECHO_RECORD));
  private seed?: string;
  private turn?: Turn;

  readonly scene = this.timeline.scene;
  readonly record = this.stored.asReadonly();
  /** This tab's own, so that another tab cannot change the players between turns. */
  private readonly chosen = signal(this.stored().setup);
  readonly setup = this.chosen.asReadonly();
  readonly best = computed(() => bestGame(this.record(), this.setup().level)?.score ?? 0);

  open(seed?: string): void {
    this.seed = seed;
    this.turn = undefined;
    this.timeline.play([change(OPENING)]);
  }

  choose(choice: Partial<Setup>): void {
    this.chosen.update((setup) => ({ ...setup, ...choice }));
    this.store((record) => ({ ...record, setup: this.setup() }));
    this.open(this.seed);
  }

  resetScores(): void {
    this.store((record) => ({ ...record, games: [] }));
  }

  start(): void {
    if (this.turn) return;
    const setup = this.setup();
    const earlier = this.scene().stage === 'over' ? [] : this.scene().scores;
    const seat = earlier.length;
    // Each seat has its own sequence, or the later players would learn it by watching.
    const game = newGame(setup.level, `${this.seed ?? freshSeed()}/${seat}`);
    this.stored.set(this.storage.read(ECHO_RECORD));
    this.turn = { id: freshId(), game, setup, scoreToBeat: this.best() };
    const name = setup.players.at(seat);
    const news = name
      ? `${isolated(name)} is playing.`
      : setup.practice
        ? 'Practice: no score is kept.'
        : 'Repeat the lights in order.';
    this.timeline.play([
      change({ ...OPENING, stage: 'watch', seat, scores: [...earlier, 0], news, prompt: 'Begin!' }),
      ...startFlourish(),
      ...playback(game, this.settings().pace, setup.practice),
    ]);
  }

  press(pad: Pad): void {
    if (!this.turn || this.scene().stage !== 'repeat') return;
    const before = this.turn.game;
    const result = press(before, pad);
    if (result.kind === 'wrong') {
      this.end(this.turn, `It was ${result.wanted}, not ${pad}.`, losingFlourish(result.wanted));
      return;
    }
    const { game } = result;
    const { pace } = this.settings();
    this.turn = { ...this.turn, game };
    this.save(this.turn);
    const scores = [...this.scene().scores.slice(0, -1), game.score];
    const next =
      result.kind === 'round'
        ? [breath(pace), ...playback(game, pace, this.turn.setup.practice)]
        : [];
    this.timeline.play([
      change({ scores, stage: result.kind === 'round' ? 'watch' : 'repeat' }),
      ...rightPress(pad, before.repeated + 1, before.sequence.length),
      ...next,
    ]);
  }

  giveUp(): void {
    if (this.turn) this.end(this.turn, `Stopped in round ${this.scene().round}.`, []);
  }

  private end(turn: Turn, news: string, flourish: readonly Beat<Scene>[]): void {
    this.turn = undefined;
    this.save(turn);
    const { players, practice } = turn.setup;
    const { scores } = this.scene();
    const last = scores.length >= players.length;
    const newBest = !practice && turn.game.score > turn.scoreToBeat;
    const contested = last && players.length > 1 && scores.some((score) => score > 0);
    this.timeline.play([
      change({
        ...DARK,
        stage: last ? 'over' : 'ready',
        word: newBest ? 'New best' : '',
        news,
        prompt: `${newBest ? 'A new best! ' : ''}${verdict(players, scores)}`,
      }),
      ...flourish,
      ...(newBest || contested ? celebration() : []),
    ]);
  }

  private save({ id, game: { level, score }, setup }: Turn): void {
    if (setup.practice) return;
    const player = setup.players.at(this.scene().seat);
    this.store((record) => withGames(record, [{ id, level, score, player }]));
  }

  private store(update: (record: EchoRecord) => EchoRecord): void {
    this.stored.set(this.storage.update(ECHO_RECORD, update));
  }
}
