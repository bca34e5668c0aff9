import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { momentOf } from '../../../engine/daily/calendar';
import { DAILY } from '../../data/games/daily-record';
import { streaks } from '../../data/games/streak';
import { ECHO_RECORD, bests as echoBests } from '../../data/side-games/echo-record';
import { JUNIOR, bests as juniorBests } from '../../data/side-games/junior-record';
import { TWIST_BESTS, bests as twistBests } from '../../data/side-games/twist-bests';
import { LocalStorageService } from '../../data/storage/local-storage.service';

/** The daily puzzle's streaks and the side games' bests. */
@Component({
  selector: 'app-bests',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 14rem), 1fr));
      gap: 0.7rem;

      &:empty {
        display: none;
      }
    }

    dl {
      display: grid;
      grid-template-columns: 1fr auto;
      gap: 0.25em 1em;
    }

    dt {
      color: var(--quiet);
    }

    dd {
      text-align: right;
    }
  `,
  template: `
    @for (game of games(); track game.name) {
      <section class="panel">
        <h2>{{ game.name }}</h2>
        <dl>
          @for (best of game.bests; track $index) {
            <dt>{{ best.label }}</dt>
            <dd>{{ best.value }}</dd>
          }
        </dl>
      </section>
    }
  `,
})
export class BestsComponent {
  private readonly stored = inject(LocalStorageService);

  protected readonly games = computed(() =>
    [
      { name: 'Daily puzzle', bests: this.dailyBests() },
      { name: 'Twist', bests: twistBests(this.stored.read(TWIST_BESTS)) },
      { name: 'Junior', bests: juniorBests(this.stored.read(JUNIOR)) },
      { name: 'Echo', bests: echoBests(this.stored.read(ECHO_RECORD)) },
    ].filter(({ bests }) => bests.length > 0),
  );

  private dailyBests(): { label: string; value: string }[] {
    const record = this.stored.read(DAILY);
    if (record.results.length === 0) return [];
    const { current, best } = streaks(record, momentOf(new Date()));
    const solved = record.results.filter((result) => result.solved).length;
    return [
      { label: 'Solved', value: `${solved} of ${record.results.length}` },
      { label: 'Streak', value: `${current}` },
      { label: 'Best streak', value: `${best}` },
    ];
  }
}
