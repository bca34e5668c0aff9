import { Injectable, computed } from '@angular/core';
import { ShowReport } from '../../../engine/show/crowd/report';
import { injectStore } from '../storage/local-storage.service';
import { REPORTS, toKept, withReport, withoutReport } from './stored-reports';

/** `no-space` is the reports' own limit, and `full` the browser's. */
export type Keeping = 'saved' | 'deleted' | 'no-space' | 'full' | 'in-memory';

/** The reports of crowds' shows that this device has run. */
@Injectable({ providedIn: 'root' })
export class ReportsService {
  private readonly store = injectStore(REPORTS);

  readonly kept = computed(() => this.store.value().kept);

  /** It replaces one with its id. One that was deleted stays out, unless it is asked for `again`. */
  keep(report: ShowReport, { again = false } = {}): Keeping {
    const entry = toKept(report);
    let refusal: Keeping | undefined;
    const commitment = this.store.commit((stored) => {
      if (stored.kept.some(({ packed }) => packed === entry.packed)) return stored;
      const staysOut = !again && stored.deleted.includes(report.id);
      const changed = staysOut ? null : withReport(stored, entry);
      if (!changed) refusal = staysOut ? 'deleted' : 'no-space';
      return changed ?? stored;
    });
    return refusal ?? commitment;
  }

  delete(id: string): void {
    this.store.update((stored) => withoutReport(stored, id));
  }
}
