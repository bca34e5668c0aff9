import { DestroyRef, Injectable, inject, signal } from '@angular/core';
import { Size, ThemeId, dealPairs, hintAfter } from '../../../engine/side-games/junior';
import { Table, layTable, turnCard } from '../../../engine/side-games/table';
import { READING_TIME } from '../../data/settings';
import { SettingsService } from '../../data/settings.service';
import { JUNIOR, weekOf, withRounds } from '../../data/side-games/junior-record';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { freshSeed } from '../../shared/seeds';
import { Timeline } from '../../shared/timeline';
import { CardFace } from '../cards/card-face';
import { READY, openingBeats, turnBeats } from './beats';
import { PicturesService } from './pictures.service';

const PREVIEW_PER_CARD = 250;
const HINT_BEYOND_READING = 600;

/** Runs one page's rounds. */
@Injectable()
export class RoundService {
  private readonly storage = inject(LocalStorageService);
  private readonly settings = inject(SettingsService).current;
  private readonly pictures = inject(PicturesService);
  private readonly timeline = new Timeline(READY);
  private table: Table<CardFace> = layTable([]);
  /** Counts starts and stops, so that pictures arriving late start nothing. */
  private requests = 0;

  readonly scene = this.timeline.scene;
  readonly download = signal<'idle' | 'fetching' | 'failed'>('idle');

  constructor() {
    inject(DestroyRef).onDestroy(() => this.requests++);
  }

  async start(theme: ThemeId, size: Size, seed = freshSeed()): Promise<void> {
    const request = ++this.requests;
    this.download.set('fetching');
    const pictures = await this.pictures.load(theme);
    if (request !== this.requests) return;
    this.download.set(pictures ? 'idle' : 'failed');
    if (!pictures) return;
    this.table = dealPairs(pictures, size, seed);
    const preview = this.readingTime() + size * PREVIEW_PER_CARD;
    this.timeline.play(openingBeats(this.table, this.storage.read(JUNIOR).preview ? preview : 0));
  }

  /** Back to the ready prompt. */
  stop(): void {
    this.requests++;
    this.download.set('idle');
    this.timeline.play([{ show: () => READY }]);
  }

  pick(place: number): void {
    const turn = this.scene().phase === 'call' && turnCard(this.table, place);
    if (!turn) return;
    this.table = turn.table;
    if (turn.outcome === 'finished') {
      this.storage.update(JUNIOR, (record) =>
        withRounds(record, weekOf(new Date()), [freshSeed()]),
      );
    }
    const hint = this.storage.read(JUNIOR).hint ? hintAfter(turn) : [];
    this.timeline.play(turnBeats(turn, hint, this.readingTime() + HINT_BEYOND_READING));
  }

  private readingTime(): number {
    return READING_TIME[this.settings().pace];
  }
}
