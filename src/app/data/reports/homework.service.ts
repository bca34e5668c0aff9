import { Injectable, computed, inject, linkedSignal } from '@angular/core';
import { Homework } from '../../../engine/packs/homework/homework';
import { unpackHomework } from '../../../engine/packs/homework/packed-homework';
import { Commitment, LocalStorageService, injectStore } from '../storage/local-storage.service';
import { HOMEWORK, countNews, withResults, withoutResults } from './stored-homework';

export interface Gathering {
  /** `no-space` is homework's own limit, and `full` the browser's. After either, nothing has changed. */
  readonly outcome: Commitment | 'no-space';
  /** The tries that were new, or had been played further. */
  readonly added: number;
}

export function wasGathered({ outcome }: Gathering): boolean {
  return outcome === 'saved' || outcome === 'in-memory';
}

interface Deletion {
  /** A pupil's or a set's. */
  readonly name: string;
  readonly results: Homework;
}

/** The reports that a teacher has gathered from pupils' links. */
@Injectable({ providedIn: 'root' })
export class HomeworkService {
  private readonly storage = inject(LocalStorageService);
  private readonly store = injectStore(HOMEWORK);
  private readonly deletions = linkedSignal({
    source: this.storage.erasures,
    computation: (): readonly Deletion[] => [],
  });

  readonly all = computed(() => this.store.value().map(unpackHomework));
  /** The latest deletion that can still be undone. */
  readonly deleted = computed(() => this.deletions().at(-1));

  /** All of them or none. */
  gather(results: readonly Homework[]): Gathering {
    const stored = this.storage.read(HOMEWORK);
    const added = countNews(stored, results);
    if (!withResults(stored, results)) return { outcome: 'no-space', added };
    const outcome = this.store.commit((held) => withResults(held, results) ?? held);
    return { outcome, added };
  }

  delete(name: string, results: Homework): void {
    this.store.update((stored) => withoutResults(stored, results));
    this.deletions.update((deletions) => [...deletions, { name, results }]);
  }

  /** A deletion that could not be undone stays on offer. */
  undoDelete(): Gathering {
    const gathering = this.gather(
      this.deletions()
        .slice(-1)
        .map(({ results }) => results),
    );
    if (wasGathered(gathering)) this.deletions.update((deletions) => deletions.slice(0, -1));
    return gathering;
  }

  forgetDeleted(): void {
    this.deletions.set([]);
  }
}
