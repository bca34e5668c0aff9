import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Observable, filter, merge, timer } from 'rxjs';
import { contentName, rulesetOf } from '../../../engine/rounds/wall/rulesets/rulesets';
import { Content } from '../../../engine/rounds/wall/state';
import { explanationOf } from '../../../words/rulesets';
import { EXPLAINED_SQUARES } from '../../data/explained-squares';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';
import { SettingsService } from '../../data/settings.service';
import { injectStore } from '../../data/storage/local-storage.service';
import { LiveGame, TableView, Update } from '../../live-game/live-game';
import { Beat, Timeline } from '../../shared/timeline';
import { welcome } from './announcer';
import { Script, beatsFor, resetBeats } from './beats';
import { EMPTY_STAGE, FINALE_OVER, Scene, atRest } from './scene';

/** Milliseconds that the rebus has the network to itself, unless a call is made sooner. */
const PRIZE_PICTURES_DELAY = 1000;

/** Plays the live game's updates out as beats on the timeline, and holds the scene. */
@Injectable()
export class DirectorService {
  private readonly game = inject(LiveGame);
  private readonly readingTime = inject(SettingsService).readingTime;
  private readonly prizes = inject(PrizePicturesService);
  private readonly explained = injectStore(EXPLAINED_SQUARES);
  private readonly timeline = new Timeline<Scene>(EMPTY_STAGE);
  private view: TableView | null = null;
  private playing = false;

  readonly scene = this.timeline.scene;
  /** Set by a host who holds misses: each stays up until this emits. */
  hostGoesOn?: Observable<unknown>;

  constructor() {
    this.game.updates.pipe(takeUntilDestroyed()).subscribe((update) => this.direct(update));
    const prizesShow = ({ view }: Update): boolean => !!(view?.begun || view?.opening.length);
    merge(timer(PRIZE_PICTURES_DELAY), this.game.updates.pipe(filter(prizesShow)))
      .pipe(takeUntilDestroyed())
      .subscribe(() => this.prizes.fetch());
  }

  skipCelebration(): void {
    if (this.scene().finale) this.play([{ show: () => FINALE_OVER }]);
  }

  /** For a stage at rest. The next move cuts it short. */
  interject(beat: Beat<Scene>): void {
    this.play([beat]);
  }

  private direct({ events, view }: Update): void {
    const before = this.view;
    this.view = view;
    if (!view) return this.play([{ show: () => EMPTY_STAGE }]);
    if (view.gameId !== before?.gameId) {
      const opening: Beat<Scene> = { show: () => ({ ...EMPTY_STAGE, news: welcome(view) }) };
      const headStart = view.opening.length
        ? [{ show: () => atRest(view) }, ...beatsFor(view.opening, this.script(view))]
        : [];
      return this.play([...(before?.outcome ? resetBeats() : []), opening, ...headStart]);
    }
    if (events.length) {
      // Another tab's moves may come faster than they are played out here. A give-up just cuts in.
      const catchUp = this.playing && !view.outcome ? [{ show: () => atRest(before) }] : [];
      return this.play([...catchUp, ...beatsFor(events, this.script(view))]);
    }
    if (!this.playing) this.play([]);
  }

  private script(view: TableView): Script {
    return {
      view: () => this.view ?? view,
      readingTime: this.readingTime(),
      hostGoesOn: this.hostGoesOn,
      jokeAbout: (prize) => this.prizes.jokeAbout(prize),
      explain: (content) => this.explainOnce(view, content),
    };
  }

  private explainOnce(view: TableView, content: Content): string | undefined {
    const ruleset = rulesetOf(view);
    const explanation = explanationOf(ruleset, content);
    const square = `${ruleset.id} ${contentName(ruleset, content)}`;
    if (!explanation || this.explained.value().includes(square)) return undefined;
    this.explained.update((squares) => [...squares, square]);
    return explanation;
  }

  /** Always ends on the latest view, so an update that had nothing to play is never lost. */
  private play(beats: readonly Beat<Scene>[]): void {
    this.playing = true;
    this.timeline.play([...beats, { show: () => (this.view ? atRest(this.view) : {}) }], () => {
      this.playing = false;
      this.game.caughtUp();
    });
  }
}
