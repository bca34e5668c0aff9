import { Injectable, inject, signal } from '@angular/core';
import { Prize } from '../../../engine/prize';
import { LibraryFiles } from '../../../engine/library/library-files';
import { svgAddress } from '../../shared/svg-address';
import { LibraryService } from './library.service';

/** The name of a prize's drawing in the library. */
export function drawingOf({ id, drawing }: Prize): string {
  return drawing ?? id;
}

/** The drawings of prizes and special squares, and the gags' jokes. Until they arrive, names stand alone. */
@Injectable({ providedIn: 'root' })
export class PrizePicturesService {
  private readonly library = inject(LibraryService);
  private readonly file = signal<LibraryFiles['prizes.json']>({ drawings: {}, jokes: {} });

  /** After a failure, the next call tries again. */
  fetch(): void {
    this.library.prizes().then(
      (file) => this.file.set(file),
      () => undefined,
    );
  }

  /** A signal read. */
  address(name = ''): string | undefined {
    const svg = this.file().drawings[name];
    return svg && svgAddress(svg);
  }

  description(name: string): string {
    return name && '';
  }

  jokeAbout({ id }: Prize): string | undefined {
    return this.file().jokes[id];
  }
}
