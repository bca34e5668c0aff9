import { Injectable, OnDestroy, Signal, inject, signal } from '@angular/core';
import { Composition } from '../../../engine/rebus/composer/compose';
import { Swap } from '../../../engine/rebus/composer/swaps';
import { LibraryService } from '../../data/library/library.service';
import { downloadDictionary } from './download-dictionary';
import { WorkerLine } from './worker-line';

/** The composer, off the main thread. Its first use downloads the dictionary. */
@Injectable({ providedIn: 'root' })
export class ComposerService implements OnDestroy {
  private readonly library = inject(LibraryService);
  private readonly downloaded = signal(0);
  private line?: WorkerLine;
  private starting?: Promise<WorkerLine>;

  /** The share of the dictionary that has arrived, from 0 to 1. */
  readonly progress: Signal<number> = this.downloaded.asReadonly();

  /** A failure is not kept, so the next call tries again. */
  async load(): Promise<void> {
    await this.ready();
  }

  vocabulary(): Promise<ReadonlySet<string>> {
    return this.library.vocabulary();
  }

  async compose(phrase: string): Promise<Composition> {
    return (await this.ready()).call('compose', phrase);
  }

  async advise(answer: string, rebus: string): Promise<string[]> {
    return (await this.ready()).call('advise', answer, rebus);
  }

  async swaps(answer: string, rebus: string, index: number): Promise<Swap[]> {
    return (await this.ready()).call('swaps', answer, rebus, index);
  }

  async search(query: string): Promise<string[]> {
    return (await this.ready()).call('search', query);
  }

  ngOnDestroy(): void {
    this.line?.close();
  }

  private ready(): Promise<WorkerLine> {
    return (this.starting ??= this.start().catch((cause: unknown) => {
      this.line?.close();
      this.starting = undefined;
      this.downloaded.set(0);
      throw new Error('The dictionary could not be loaded. Check your connection.', { cause });
    }));
  }

  private async start(): Promise<WorkerLine> {
    const line = (this.line = new WorkerLine());
    const download = new AbortController();
    const [dictionary, lettering, vocabulary] = await Promise.all([
      downloadDictionary(download.signal, (share) => this.downloaded.set(share)),
      this.library.lettering(),
      this.vocabulary(),
    ]).finally(() => download.abort());
    await line.call('supply', { dictionary, lettering, vocabulary });
    return line;
  }
}
