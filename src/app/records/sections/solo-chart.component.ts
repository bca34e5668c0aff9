import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { rulesName } from '../rules-name';
import { counted, isolated, turnsTaken } from '../../../words/wording';
import { GameRecord } from '../../../engine/show/record';
import { historyKey } from '../summaries';

const GAMES_SHOWN = 14;
const NAMES_OFFERED = 50;
/** Heights in the chart, as percentages from its top. */
const BASELINE = 90;
const TALLEST = 80;
const SHORTEST = 1.5;

/** One name's latest solo games under one ruleset, a column each, as tall as the turns it took. */
@Component({
  selector: 'app-solo-chart',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { class: 'panel' },
  templateUrl: './solo-chart.component.html',
  styleUrl: './solo-chart.component.scss',
})
export class SoloChartComponent {
  readonly histories = input.required<readonly (readonly GameRecord[])[]>();

  protected readonly baseline = `${BASELINE}%`;
  protected readonly chosen = signal('');
  protected readonly players = computed(() =>
    this.histories()
      .slice(0, NAMES_OFFERED)
      .map((games) => {
        const last = games[games.length - 1];
        const { name } = last.players[0];
        const rules = last.rules ? `, ${rulesName(last.rules, ' rules')}` : '';
        return {
          name: isolated(name) + rules,
          key: historyKey(last),
          games: games.slice(-GAMES_SHOWN),
        };
      }),
  );
  protected readonly player = computed(
    () => this.players().find(({ key }) => key === this.chosen()) ?? this.players()[0],
  );
  protected readonly columns = computed(() => {
    const { games } = this.player();
    const most = Math.max(1, ...games.map(({ turns }) => turns));
    const slot = 100 / GAMES_SHOWN;
    const margin = (100 - slot * games.length) / 2;
    return games.map((game, index) => {
      const height = Math.max(SHORTEST, (TALLEST * game.turns) / most);
      return {
        game,
        left: `${margin + slot * (index + 0.15)}%`,
        middle: `${margin + slot * (index + 0.5)}%`,
        width: `${slot * 0.7}%`,
        top: `${BASELINE - height}%`,
        height: `${height}%`,
        label: describe(game),
      };
    });
  });
}

function describe({ at, winner, turns, hints }: GameRecord): string {
  const day = new Date(at).toLocaleDateString('en-US', { month: 'long', day: 'numeric' });
  const facts = [winner === null ? 'unsolved' : 'solved', turnsTaken(turns)];
  if (hints) facts.push(counted(hints, 'hint'));
  return `${day}: ${facts.join(', ')}`;
}
