import {
  ChangeDetectionStrategy,
  Component,
  computed,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { Tally } from '../../../engine/show/standings';
import { TransferKind } from '../../../engine/rounds/wall/state';
import { Prize } from '../../../engine/prize';
import { Rack, rackTotal } from '../../../engine/rounds/wall/view';
import { range } from '../../../engine/numbers';
import { formatMoney } from '../../../words/wording';
import { FittedNameComponent } from '../../shared/ui/fitted-name.component';
import { LatePartDirective } from '../late-parts';
import { Tray } from '../wall/seats';
import { countUp } from './count-up';
import type { Token } from './rack-lines.component';

/** Draws one player's rack, check marks and totals; reports the prize chosen in a transfer. */
@Component({
  selector: 'app-scoreboard',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [FittedNameComponent, LatePartDirective],
  templateUrl: './scoreboard.component.html',
  styleUrl: './scoreboard.component.scss',
  host: {
    role: 'region',
    '[attr.aria-label]': 'name() + "’s rack"',
    '[class.lit]': 'badge()',
    '[class.strip]': 'strip()',
    '[class.bare]': '!shelf()',
    '[class.out]': 'shutOut()',
    '[class.choosing]': 'transfer()',
  },
})
export class ScoreboardComponent {
  readonly name = input.required<string>();
  /** The names at the table, from which a cut one must still differ. */
  readonly among = input<readonly string[]>([]);
  readonly rack = input.required<Rack>();
  readonly tally = input.required<Tally>();
  readonly tokens = input<readonly Token[]>([]);
  /** Lights the rack: "Your turn", "Winner". */
  readonly badge = input('');
  /** Set when a prize is to be chosen from this rack. */
  readonly transfer = input<TransferKind | null>(null);
  /** Where the prizes to choose from are laid out, if not fanned from the rack. */
  readonly tray = input<Tray | null>(null);
  /** One of a list: the prizes lie along a shelf beside the podium. */
  readonly strip = input(false);
  /** Without one it is only a podium. */
  readonly shelf = input(true);
  /** Of a speed round. */
  readonly shutOut = input(false);
  /** A prize may be on its way. Until then the animation engine need not be fetched. */
  readonly expecting = input(false);
  /** Zero outside a match. */
  readonly gamesToWin = input(0);
  readonly chosen = output<Prize>();

  protected readonly money = formatMoney;
  protected readonly stars = computed(() => range(this.gamesToWin()));
  private readonly total = computed(() => rackTotal(this.rack()));
  protected readonly shownTotal = countUp(this.total);
  protected readonly inUse = linkedSignal<boolean, boolean>({
    source: () => this.expecting() || this.total() > 0,
    computation: (needed, previous) => needed || (previous?.value ?? false),
  });
}
