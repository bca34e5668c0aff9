import { Injectable, OnDestroy } from '@angular/core';
import { Remote, wrap } from 'comlink';
import type { Reader } from './reader.worker';

const NOT_FETCHED =
  'The file reader could not be fetched. Check your connection, or paste the list.';

/** Reads people's files off the main thread. The detector of encodings comes with the first text file. */
@Injectable({ providedIn: 'root' })
export class ReaderService implements OnDestroy {
  private running?: { worker: Worker; reader: Remote<Reader>; failure: Promise<never> };

  /** A failure is not kept, so the next call tries again. */
  async ask<T>(question: (reader: Remote<Reader>) => Promise<T>): Promise<T> {
    const { reader, failure } = (this.running ??= this.start());
    try {
      return await Promise.race([question(reader), failure]);
    } catch (cause) {
      // A worker never fetches again a module that has failed once, so the next call starts another.
      this.ngOnDestroy();
      throw new Error(NOT_FETCHED, { cause });
    }
  }

  ngOnDestroy(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }

  private start(): NonNullable<ReaderService['running']> {
    const worker = new Worker(new URL('./reader.worker', import.meta.url), { type: 'module' });
    // A worker whose script could not be fetched never answers.
    const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
    return { worker, reader: wrap<Reader>(worker), failure };
  }
}
