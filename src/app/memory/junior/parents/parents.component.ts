import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { range, sum } from '../../../../engine/numbers';
import { counted } from '../../../../engine/wording';
import { JUNIOR, JuniorRecord, weekName, weekOf } from '../../../data/side-games/junior-record';
import { LocalStorageService } from '../../../data/storage/local-storage.service';
import { ConfirmComponent } from '../../../shared/ui/confirm.component';
import { TopBarComponent } from '../../../shared/ui/top-bar.component';

/** These are listed even when empty; earlier weeks only if they have rounds. */
const RECENT_WEEKS = 4;

/** Junior's options, and the rounds finished each week. */
@Component({
  selector: 'app-parents',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConfirmComponent, TopBarComponent],
  host: { '(window:storage)': 'refresh()' },
  templateUrl: './parents.component.html',
  styleUrl: './parents.component.scss',
})
export class ParentsComponent {
  private readonly storage = inject(LocalStorageService);

  protected readonly record = signal(this.storage.read(JUNIOR));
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
    this.record.set(this.storage.update(JUNIOR, (record) => ({ ...record, ...part })));
  }

  protected refresh(): void {
    this.record.set(this.storage.read(JUNIOR));
  }
}
