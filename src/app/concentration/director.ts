import { computed, signal } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RoundRules, RoundTypes } from '../../engine/rounds/round';
import { LiveShow, StageView, Update, injectRound } from '../live-game/live-show';
import { Beat, Timeline } from '../shared/timeline';

/**
 * Plays a live round's updates out as beats, and holds the scene. A kind of round says only what
 * its beats are, and calls `follow` once it is ready. Needs an injection context.
 */
export abstract class Director<Round extends RoundTypes, Scene> {
  protected readonly live: LiveShow<Round>;
  private readonly timeline: Timeline<Scene>;
  private readonly latest = signal<StageView<Round> | null>(null);
  /** Whether an update has come that the beats in play know nothing of. */
  private isBehind = false;
  protected isPlaying = false;

  /** Ahead of the scene, which may still be playing the last move out. */
  readonly view = this.latest.asReadonly();
  readonly scene: Timeline<Scene>['scene'];
  /** The name of the seat that play waits for. */
  readonly player = computed(() => this.view()?.names[this.view()?.turn ?? 0] ?? '');
  /** The seat that this device acts for now, if there is one. */
  private readonly seat = computed(() => {
    const view = this.view();
    return view?.ownSeats.find((seat) => seat === view.turn || this.rules.atOnce);
  });
  readonly mayAct = computed(() => this.seat() !== undefined);

  constructor(
    readonly rules: RoundRules<Round>,
    private readonly empty: Scene,
  ) {
    this.live = injectRound(rules);
    this.timeline = new Timeline(empty);
    this.scene = this.timeline.scene;
  }

  send(intent: Round['intent']): void {
    const seat = this.seat();
    if (seat !== undefined) this.live.send(seat, intent);
  }

  /** Cuts short whatever is playing. With no beat, the stage comes to rest at once. */
  interject(beat: Beat<Scene> = {}): void {
    this.play([beat, this.rest()]);
  }

  /** The stage as a reload finds it. */
  protected abstract atRest(view: StageView<Round>): Partial<Scene>;

  /** With none, whatever is playing goes on. */
  protected abstract beatsFor(
    events: readonly Round['event'][],
    view: StageView<Round>,
    before: StageView<Round>,
  ): Beat<Scene>[];

  /** For a game that has just come on the stage, which then comes to rest. */
  protected opening?(view: StageView<Round>, before: StageView<Round> | null): Beat<Scene>[];

  /** These events have been played out, and nothing has come since. */
  protected playedOut?(events: readonly Round['event'][]): void;

  protected follow(): void {
    this.live.updates.pipe(takeUntilDestroyed()).subscribe((update) => this.direct(update));
  }

  protected rest(): Beat<Scene> {
    return {
      show: () => {
        const view = this.view();
        this.isBehind = false;
        return view ? this.atRest(view) : this.empty;
      },
    };
  }

  private direct({ events, view }: Update<Round>): void {
    const before = this.view();
    this.latest.set(view);
    if (!view) return this.interject();
    // A stage that arrives in mid-round has no scene for the events to change.
    if (view.gameId !== before?.gameId) {
      return this.play([...(this.opening?.(view, before) ?? []), this.rest()]);
    }
    if (events.length) {
      const beats = this.beatsFor(events, view, before);
      if (beats.length) this.play(beats, events);
    } else if (this.isPlaying) this.isBehind = true;
    else this.interject();
  }

  private play(beats: readonly Beat<Scene>[], events: readonly Round['event'][] = []): void {
    [this.isPlaying, this.isBehind] = [true, false];
    const catchUp = (scene: Scene): Partial<Scene> =>
      (this.isBehind && this.rest().show?.(scene)) || {};
    this.timeline.play([...beats, { show: catchUp }], () => {
      this.isPlaying = false;
      this.live.caughtUp();
      this.playedOut?.(events);
    });
  }
}
