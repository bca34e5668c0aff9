import { Injectable, inject, signal } from '@angular/core';
import { Prize } from '../../../engine/game/state';
import { svgAddress } from '../../shared/svg-address';
import { LibraryService } from './library.service';

/** The name of a prize's drawing in the library. */
export function drawingOf({ id, drawing }: Prize): string {
  return drawing ?? id;
}

/** The drawings of prizes and special squares. Until they arrive, or if they cannot, names stand alone. */
@Injectable({ providedIn: 'root' })
export class PrizePicturesService {
  private readonly library = inject(LibraryService);
  private readonly drawings = signal<Readonly<Partial<Record<string, string>>>>({});

  /** After a failure, the next call tries again. */
  fetch(): void {
    this.library.prizeDrawings().then(
      (drawings) => this.drawings.set(drawings),
      () => undefined,
    );
  }

  /** A signal read. */
  address(name = ''): string | undefined {
    const svg = Object.hasOwn(this.drawings(), name) ? this.drawings()[name] : undefined;
    return svg && svgAddress(svg);
  }
}
