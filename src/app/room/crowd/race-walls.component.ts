import {
  ChangeDetectionStrategy,
  Component,
  DestroyRef,
  ElementRef,
  Injector,
  afterNextRender,
  computed,
  effect,
  inject,
  input,
  signal,
  untracked,
  viewChild,
  viewChildren,
} from '@angular/core';
import { range } from '../../../engine/numbers';
import { Shape } from '../../../engine/rebus/art/grid';
import { ROOM_LIMITS } from '../../../engine/room/protocol';
import { SettingsService } from '../../data/settings.service';
import { prefersReducedMotion } from '../../shared/screen';
import { LiveCrowd } from './live-crowd';
import { SmallWalls } from './small-walls';

/** Everyone's wall in a Race, small, turning as they play. It shows no prize and no rebus. */
@Component({
  selector: 'app-race-walls',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'cabinet' },
  styles: `
    @use '../../../styles/teams';

    @include teams.colours;

    :host {
      --rim: 3.4cqh;
    }

    canvas {
      display: block;
      width: calc(100cqw - 2 * var(--rim));
      height: calc(100cqh - 2 * var(--rim));
      background: color-mix(in srgb, var(--frame), #000 35%);
    }
  `,
  template: `
    <canvas #canvas role="img" aria-label="Everyone’s walls, turning as they play"></canvas>
    @for (team of teams; track team) {
      <i #swatch hidden [attr.data-team]="team"></i>
    }
  `,
})
export class RaceWallsComponent {
  readonly shape = input.required<Shape>();

  protected readonly teams = range(ROOM_LIMITS.teams);
  private readonly canvas = viewChild.required<ElementRef<HTMLCanvasElement>>('canvas');
  private readonly swatches = viewChildren<ElementRef<HTMLElement>>('swatch');
  private readonly resizes = signal(0);

  constructor() {
    const [{ marks, members }, { look }] = [inject(LiveCrowd), inject(SettingsService)];
    const racers = computed(
      () => [...marks().keys()].flatMap((seat) => members().get(seat) ?? []),
      {
        equal: (one, other) =>
          one.length === other.length &&
          one.every(({ name, team }, at) => name === other[at].name && team === other[at].team),
      },
    );
    const observer = new ResizeObserver(() => this.resizes.update((count) => count + 1));
    observer.observe(inject<ElementRef<HTMLElement>>(ElementRef).nativeElement);
    inject(DestroyRef).onDestroy(() => observer.disconnect());
    const walls = signal<SmallWalls | null>(null);
    const injector = inject(Injector);
    effect((onCleanup) => {
      this.resizes();
      look();
      const [shape, racing] = [this.shape(), racers()];
      let drawn: SmallWalls | undefined;
      // The canvas's size and the teams' colours are known only once the page has been drawn.
      const draw = (): void => {
        const colours = this.swatches().map(({ nativeElement }) =>
          getComputedStyle(nativeElement).getPropertyValue('--team'),
        );
        drawn = new SmallWalls(
          this.canvas().nativeElement,
          shape,
          racing.map(({ id, name, team }) => ({ id, name, colour: colours[team ?? -1] })),
        );
        walls.set(drawn);
      };
      const drawing = untracked(() => afterNextRender(draw, { injector }));
      onCleanup(() => {
        drawing.destroy();
        drawn?.stop();
        walls.set(null);
      });
    });
    effect(() => walls()?.show(marks(), !prefersReducedMotion()));
  }
}
