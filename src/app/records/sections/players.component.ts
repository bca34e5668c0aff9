import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { counted, formatMoney, turnsTaken } from '../../../engine/wording';
import { PlayerRecord } from '../summaries';
import { ShowMore } from './show-more';

@Component({
  selector: 'app-players',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'panel' },
  templateUrl: './players.component.html',
  styleUrl: './players.component.scss',
})
export class PlayersComponent {
  readonly players = input.required<readonly PlayerRecord[]>();

  protected readonly list = new ShowMore(this.players, 6);
  protected readonly turnsTaken = turnsTaken;
  protected readonly counted = counted;
  protected readonly formatMoney = formatMoney;
}
