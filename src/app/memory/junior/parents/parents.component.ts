import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import { range, sum } from '../../../../engine/numbers';
import { counted } from '../../../../words/wording';
import { JUNIOR, JuniorRecord, weekName, weekOf } from '../../../data/side-games/junior-record';
import { injectStore } from '../../../data/storage/local-storage.service';
import { ConfirmComponent } from '../../../shared/ui/confirm.component';
import { TopBarComponent } from '../../../shared/ui/top-bar.component';

/** These are listed even when empty; earlier weeks only if they have rounds. */
const RECENT_WEEKS = 4;

/** Junior's options, and the rounds finished each week. */
@Component({
  selector: 'app-parents',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent, RouterLink, TopBarComponent],
  templateUrl: './parents.component.html',
  styleUrl: './parents.component.scss',
})
export class ParentsComponent {
  private readonly store = injectStore(JUNIOR);

  protected readonly record = this.store.value;
  protected readonly asking = signal(false);

  protected readonly weeks = computed(() => {
    const { weeks } = this.record();
    const today = new Date();
    const recent = range(RECENT_WEEKS).map((earlier) => weekOf(today, earlier));
    return [...new Set([...recent, ...Object.keys(weeks)])]
      .sort()
      .reverse()
      .map((week) => ({ name: weekName(week, today), rounds: weeks[week]?.length ?? 0 }));
  });
  protected readonly most = computed(() => Math.max(...this.weeks().map(({ rounds }) => rounds)));
  protected readonly total = computed(() =>
    counted(sum(this.weeks().map(({ rounds }) => rounds)), 'round'),
  );

  protected change(part: Partial<JuniorRecord>): void {
    this.store.update((record) => ({ ...record, ...part }));
  }
}
