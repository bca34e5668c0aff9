import { animate, style, transition, trigger } from '@angular/animations';
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { PrizePicturesService, drawingOf } from '../../data/library/prize-pictures.service';
import { prefersReducedMotion } from '../../shared/screen';
import { formatMoney } from '../../../words/wording';
import { TransferKind } from '../../../engine/rounds/wall/state';
import { Prize } from '../../../engine/prize';

// --towards-board is set by the layout, so a prize always comes from, and leaves for, the board's side.
const OFF_RACK = style({ transform: 'translateX(var(--towards-board))', opacity: 0 });

export interface Token {
  readonly kind: string;
  readonly name: string;
}

interface Cell {
  readonly column: number;
  readonly row: number;
}

function cell(index: number, columns: number): Cell {
  return { column: index % columns, row: Math.floor(index / columns) };
}

/** Counted from the middle of the grid to the middle of the cell, with a short last row in the middle too. */
function centredCell(index: number, columns: number, count: number): Cell {
  const { column, row } = cell(index, columns);
  const inRow = Math.min(columns, count - row * columns);
  return { column: column - (inRow - 1) / 2, row: row - (Math.ceil(count / columns) - 1) / 2 };
}

/** The only user of `@angular/animations`, whose engine loads when this is first shown. */
@Component({
  selector: 'app-rack-lines',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './rack-lines.component.html',
  styleUrl: './rack-lines.component.scss',
  host: { '[class.strip]': 'strip()', '[class.laid-out]': 'laidOut()' },
  animations: [
    trigger('slide', [
      transition(':enter', [OFF_RACK, animate('450ms cubic-bezier(0.2, 0.8, 0.3, 1)')]),
      transition(':leave', [animate('250ms ease-in', OFF_RACK)]),
      transition(':increment', [OFF_RACK, animate('450ms ease-out')]),
      transition(':decrement', [animate('200ms ease-in', OFF_RACK), animate('150ms')]),
    ]),
  ],
})
export class RackLinesComponent {
  readonly prizes = input.required<readonly Prize[]>();
  readonly cash = input.required<number>();
  readonly promised = input(0);
  readonly tokens = input<readonly Token[]>([]);
  readonly transfer = input.required<TransferKind | null>();
  /** Lines leave with no slide, as they are shown elsewhere. */
  readonly instant = input(false);
  /** Along a shelf. */
  readonly strip = input(false);
  /** In a tray, to be chosen from. */
  readonly laidOut = input(false);
  readonly chosen = output<Prize>();

  private readonly pictures = inject(PrizePicturesService);

  protected readonly money = formatMoney;
  protected readonly still = prefersReducedMotion;

  /** What comes before the prizes: money, then tokens. */
  protected readonly extras = computed(() =>
    [
      ...(this.cash() ? [{ name: 'Cash', cents: this.cash() }] : []),
      ...(this.promised() ? [{ name: 'If solved', cents: this.promised() }] : []),
      ...this.tokens(),
    ].map((extra: { name: string; cents?: number; kind?: string }, index, all) => ({
      ...extra,
      // It stays the same when another kind of card comes or goes.
      id: extra.name + all.slice(0, index).filter(({ name }) => name === extra.name).length,
      picture: this.pictures.address(extra.kind),
      racked: cell(index, 2),
    })),
  );

  /** One line for each prize, however many copies are held. */
  protected readonly lines = computed(() => {
    const copies = new Map<string, Prize & { count: number }>();
    for (const prize of this.prizes()) {
      copies.set(prize.id, { ...prize, count: (copies.get(prize.id)?.count ?? 0) + 1 });
    }
    const first = this.extras().length;
    return [...copies.values()].map((line, index) => ({
      ...line,
      picture: this.pictures.address(drawingOf(line)),
      racked: cell(first + index, 2),
      fanned: centredCell(index, 4, copies.size),
    }));
  });
}
