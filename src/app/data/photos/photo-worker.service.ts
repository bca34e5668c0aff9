import { Injectable, OnDestroy } from '@angular/core';
import { LazyWorker } from '../files/lazy-worker';
import type { PhotoTools } from './photos.worker';

const UNFETCHED = { refused: 'tools-unfetched' } as const;

/** Does the heavy work off the main thread, one job at a time: a decoded photo can fill 800 MB. */
@Injectable({ providedIn: 'root' })
export class PhotoWorkerService implements OnDestroy {
  private readonly worker = new LazyWorker<PhotoTools>(
    () => new Worker(new URL('./photos.worker', import.meta.url), { type: 'module' }),
  );
  private lastJob: Promise<unknown> = Promise.resolve();

  ask<T>(job: (tools: PhotoTools) => Promise<T>): Promise<T | typeof UNFETCHED> {
    const outcome = this.lastJob.then(() => this.worker.ask(job)).catch(() => UNFETCHED);
    this.lastJob = outcome;
    return outcome;
  }

  ngOnDestroy(): void {
    this.worker.stop();
  }
}
