import { Injectable, computed, inject } from '@angular/core';
import {
  CardFace,
  CardTable,
  layTable,
  replayTurns,
  turnCard,
} from '../../../../engine/side-games/card-table';
import { deal } from '../../../../engine/side-games/twist';
import { LibraryService } from '../../../data/library/library.service';
import { SettingsService } from '../../../data/settings.service';
import { SavedRound } from '../../../data/side-games/saved-round';
import { RoundOf } from '../../../data/side-games/side-rounds';
import {
  TWIST_BESTS,
  bestKey,
  isBetter,
  mergeTwistBests,
} from '../../../data/side-games/twist-bests';
import { injectStore } from '../../../data/storage/local-storage.service';
import { freshSeed } from '../../../shared/seeds';
import { Timeline } from '../../../shared/timeline';
import { TwistLink } from '../twist-link';
import { EMPTY_SCENE, ending, standingScene, turnBeats } from './beats';

type TwistRound = RoundOf<'twist'>;

/** Runs the rounds of one level: saves the moves, keeps the clock and plays the beats. */
@Injectable()
export class TwistService {
  private readonly bests = injectStore(TWIST_BESTS);
  private readonly library = inject(LibraryService);
  private readonly readingTime = inject(SettingsService).readingTime;
  private readonly timeline = new Timeline(EMPTY_SCENE);
  /** A timeline of its own, because it runs on while the cards' beats replace each other. */
  private readonly clock = new Timeline({ running: false });
  private readonly round = new SavedRound<TwistRound>('twist', (round) => this.resume(round));
  private link!: TwistLink;
  /** The deal that waits behind Start. */
  private firstSeed!: string;
  private table!: CardTable<CardFace>;

  readonly scene = this.timeline.scene;
  readonly seconds = computed(() => this.round.current()?.seconds ?? 0);

  private get key(): string {
    return bestKey(this.link.mode.id, this.link.level.number);
  }

  /** Call first. */
  open(link: TwistLink): void {
    const { mode, level, seed } = link;
    this.link = link;
    this.firstSeed = seed ?? freshSeed();
    this.round.open({ mode: mode.id, level: String(level.number), seed });
    const round = this.round.current();
    if (round?.moves.length && !round.finished) this.runClock();
  }

  /** Starts the round that is waiting, or else a newly dealt one in place of the last. */
  start(): void {
    const seed = this.scene().phase === 'ready' ? this.firstSeed : freshSeed();
    const { sets } = this.link.level;
    if (this.round.begin({ seed, sets, moves: [], setsFound: 0, seconds: 0, newBest: false }))
      this.resume(this.round.current());
  }

  turn(place: number): void {
    const turn = this.scene().phase === 'call' && turnCard(this.table, place);
    if (!turn) return;
    const { level } = this.link;
    const finished = turn.outcome === 'finished';
    const setsFound = turn.table.matched.length / level.size;
    const result = { score: turn.table.score, seconds: this.seconds() };
    const newBest = finished && isBetter(result, this.bests.value()[this.key]);
    if (!this.round.play(place, { finished, setsFound, newBest })) return;
    this.table = turn.table;
    const beats = turnBeats(turn, level, this.readingTime());
    if (finished) {
      this.stopClock();
      // Stored at once, so that leaving before the ending is shown loses nothing.
      const achieved = { [this.key]: result };
      this.bests.update((bests) => mergeTwistBests(bests, achieved));
      beats.push(ending(result, this.bests.value()[this.key], newBest));
    } else if (!this.clock.scene().running) this.runClock();
    this.timeline.play(beats);
  }

  private resume(round: TwistRound | undefined): void {
    const { mode, level } = this.link;
    const cards = deal(mode, level, round?.seed ?? this.firstSeed);
    this.table = replayTurns(layTable(cards), round?.moves ?? []);
    // Fetched now, so that no card turns up blank.
    for (const { face } of cards)
      if (face.picture) this.library.picture(face.picture).catch(() => undefined);
    // Of two tabs, the one that made the last move keeps the time.
    this.stopClock();
    const scene = standingScene(this.table, level, round, this.bests.value()[this.key]);
    this.timeline.play([{ show: () => scene }]);
  }

  private runClock(): void {
    const next = this.seconds() + 1;
    this.clock.play([{ show: () => ({ running: true }), hold: 1000 }], () => {
      this.round.amend(({ seconds, finished }) =>
        finished ? {} : { seconds: Math.max(seconds, next) },
      );
      this.runClock();
    });
  }

  private stopClock(): void {
    this.clock.play([{ show: () => ({ running: false }) }]);
  }
}
