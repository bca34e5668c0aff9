import { Injectable, OnDestroy } from '@angular/core';
import { Remote, wrap } from 'comlink';
import type { Reader } from './reader.worker';

/** Reads people's files off the main thread. Its libraries are large, and arrive with the first file. */
@Injectable({ providedIn: 'root' })
export class ReaderService implements OnDestroy {
  private running?: { worker: Worker; reader: Remote<Reader>; failure: Promise<never> };

  /** A failure to start is not kept, so the next call tries again. */
  ask<T>(question: (reader: Remote<Reader>) => Promise<T>): Promise<T> {
    const { reader, failure } = (this.running ??= this.start());
    return Promise.race([question(reader), failure]);
  }

  ngOnDestroy(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): NonNullable<ReaderService['running']> {
    const worker = new Worker(new URL('./reader.worker', import.meta.url), { type: 'module' });
    // A worker whose script could not be fetched never answers.
    const failure = new Promise<never>((_, reject) =>
      worker.addEventListener('error', () => {
        this.ngOnDestroy();
        reject(new Error('The file reader could not be fetched. Check your connection.'));
      }),
    );
    return { worker, reader: wrap<Reader>(worker), failure };
  }
}
