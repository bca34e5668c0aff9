import { Injectable, computed, inject } from '@angular/core';
import { freshSeed } from '../../../shared/seeds';
import { Random, seededRandom } from '../../../../engine/random';
import { LibraryService } from '../../../data/library/library.service';
import { READING_TIME } from '../../../data/settings';
import { SettingsService } from '../../../data/settings.service';
import { LocalStorageService } from '../../../data/storage/local-storage.service';
import { Beat, Timeline } from '../../../shared/timeline';
import { CardFace } from '../../cards/card-face';
import { Table, layTable, turnCard } from '../../../../engine/side-games/table';
import { deal } from '../mode';
import {
  TWIST_BESTS,
  bestKey,
  isBetter,
  mergeTwistBests,
} from '../../../data/side-games/twist-bests';
import { TwistLink } from '../twist-link';
import { EMPTY_SCENE, Scene, endingBeat, openingScene, turnBeats } from './beats';

/** Plays rounds of one level. */
@Injectable()
export class RoundService {
  private readonly library = inject(LibraryService);
  private readonly storage = inject(LocalStorageService);
  private readonly settings = inject(SettingsService).current;
  private readonly timeline = new Timeline(EMPTY_SCENE);
  /** A timeline of its own, because it runs on while the cards' beats replace each other. */
  private readonly clock = new Timeline({ seconds: 0, started: false });
  private link!: TwistLink;
  private random!: Random;
  private table!: Table<CardFace>;

  readonly scene = this.timeline.scene;
  readonly seconds = computed(() => this.clock.scene().seconds);

  private get key(): string {
    return bestKey(this.link.mode.id, this.link.level.number);
  }

  /** Call first. */
  open(link: TwistLink): void {
    this.link = link;
    this.random = seededRandom('twist', link.seed ?? freshSeed());
    this.layOut('ready');
  }

  /** Starts the round that is waiting, or else a newly dealt one. */
  start(): void {
    if (this.scene().phase === 'ready') this.timeline.play([{ show: () => ({ phase: 'call' }) }]);
    else this.layOut('call');
  }

  turn(place: number): void {
    const turn = this.scene().phase === 'call' && turnCard(this.table, place);
    if (!turn) return;
    this.table = turn.table;
    if (!this.clock.scene().started) this.runClock();
    const beats = turnBeats(turn, this.link.level, READING_TIME[this.settings().pace]);
    this.timeline.play(turn.outcome === 'finished' ? [...beats, this.finish()] : beats);
  }

  private layOut(phase: Scene['phase']): void {
    const { mode, level } = this.link;
    this.table = layTable(deal(mode, level, this.random));
    // Fetched now, so that no card turns up blank.
    for (const { face } of this.table.cards)
      if (face.picture) this.library.picture(face.picture).catch(() => undefined);
    const best = this.storage.read(TWIST_BESTS)[this.key];
    this.clock.play([{ show: () => ({ seconds: 0, started: false }) }]);
    this.timeline.play([{ show: () => ({ ...openingScene(this.table, level), phase, best }) }]);
  }

  private runClock(): void {
    this.clock.play(
      [
        { show: () => ({ started: true }), hold: 1000 },
        { show: ({ seconds }) => ({ seconds: seconds + 1 }) },
      ],
      () => this.runClock(),
    );
  }

  /** Stores the result at once, so that leaving before the ending is shown loses nothing. */
  private finish(): Beat<Scene> {
    this.clock.stop();
    const result = { score: this.table.score, seconds: this.seconds() };
    const newBest = isBetter(result, this.storage.read(TWIST_BESTS)[this.key]);
    const bests = this.storage.update(TWIST_BESTS, (stored) =>
      mergeTwistBests(stored, { [this.key]: result }),
    );
    return endingBeat(result, bests[this.key], newBest);
  }
}
