import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { CARS } from '../../../engine/rounds/car/cars';
import { DEFAULT_RULESET } from '../../../engine/rounds/wall/rulesets/rulesets';
import { counted, formatMoney, turnsTaken } from '../../../words/wording';
import { CAR_PICTURES } from '../../concentration/car/art/car-pictures';
import { rulesName } from '../rules-name';
import { PlayerRecord } from '../summaries';
import { ShowMore } from '../../shared/show-more';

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
  protected readonly rulesName = rulesName;
  protected readonly defaultRules = DEFAULT_RULESET.id;
  protected readonly turnsTaken = turnsTaken;
  protected readonly counted = counted;
  protected readonly formatMoney = formatMoney;

  /** Each kind of car once, however often it was won. */
  protected models({ cars }: PlayerRecord): { name: string; picture: string }[] {
    return [...new Set(cars)].map((car) => ({ name: CARS[car].name, picture: CAR_PICTURES[car] }));
  }
}
