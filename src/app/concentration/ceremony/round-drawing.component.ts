import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { range } from '../../../engine/numbers';
import { Shape, squareCount } from '../../../engine/rebus/art/grid';

export interface Drawing {
  /** A wall over a rebus, SUN + FLOWER, with so many squares open. */
  readonly shape?: Shape;
  readonly open?: number;
  /** A snapshot, in place of the rebus. */
  readonly photo?: boolean;
  readonly sign?: 'pair' | 'cards' | 'mix-up' | 'clock' | 'right' | 'wrong' | 'stake' | 'level';
}

/** Shares no factor with a wall's size, so that stepping by it scatters the open squares. */
const STRIDE = 7;
const SIDE = 120;

@Component({
  selector: 'app-round-drawing',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './round-drawing.component.html',
  styleUrl: './round-drawing.component.scss',
})
export class RoundDrawingComponent {
  readonly drawing = input.required<Drawing>();

  protected readonly range = range;
  protected readonly squares = computed(() => {
    const { shape, open = 0 } = this.drawing();
    if (!shape) return [];
    const [width, height, count] = [SIDE / shape.columns, SIDE / shape.rows, squareCount(shape)];
    return range(count).map((square) => {
      const [row, order] = [Math.floor(square / shape.columns), (square * STRIDE + 5) % count];
      const [x, y] = [(square % shape.columns) * width, row * height];
      return { x, y, width, height, order, isOpen: order < open };
    });
  });
}
