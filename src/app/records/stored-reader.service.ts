import { Injectable, inject, signal } from '@angular/core';
import { LocalStorageService, StoredFormat } from '../data/storage/local-storage.service';

/** What is stored, for a page that must follow an import or an erasure at once. */
@Injectable({ providedIn: 'root' })
export class StoredReaderService {
  private readonly storage = inject(LocalStorageService);
  private readonly revision = signal(0);

  /** Inside a `computed`, reads again after each `refresh`. */
  read<T>(format: StoredFormat<T>): T {
    this.revision();
    return this.storage.read(format);
  }

  refresh(): void {
    this.revision.update((revision) => revision + 1);
  }
}
