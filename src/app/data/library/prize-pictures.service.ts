import { Injectable, inject, signal } from '@angular/core';
import { Prize } from '../../../engine/prize';
import { LibraryFiles } from '../../../engine/library/library-files';
import { Card } from '../../../engine/packs/play/pairs';
import { cardWords } from '../../../words/pairs';
import { svgAddress } from '../../shared/svg-address';
import type { SmallCopy } from '../photos/photo';
import type { PhotosService } from '../photos/photos.service';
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
  private readonly photos = signal<PhotosService | null>(null);
  private readonly received = signal<ReadonlyMap<string, SmallCopy>>(new Map());

  /** After a failure, the next call tries again. */
  fetch(): void {
    this.library.prizes().then(
      (file) => this.file.set(file),
      () => undefined,
    );
  }

  /** Of a drawing by its name, or of a photo as `@ID`. A signal read. */
  address(name = ''): string | undefined {
    const [svg, photo] = [this.file().drawings[name], this.photo(name)];
    return photo ? `data:image/jpeg;base64,${photo.jpeg}` : svg && svgAddress(svg);
  }

  /** What its author said of the photo `@ID`, which may be nothing. A signal read. */
  description(name = ''): string | undefined {
    return this.photo(name)?.description;
  }

  /** What a screen reader is told of a card. A signal read. */
  wordsFor(card: Card): string {
    return cardWords(card, card.photo && this.description(`@${card.photo}`));
  }

  /** For a photo that a room has sent. It is not stored. */
  receive(id: string, copy: SmallCopy): void {
    this.received.update((copies) => new Map(copies).set(id, copy));
  }

  forgetReceived(): void {
    this.received.set(new Map());
  }

  jokeAbout({ id }: Prize): string | undefined {
    return this.file().jokes[id];
  }

  private photo(name: string): SmallCopy | undefined {
    if (name[0] !== '@') return undefined;
    const [id, photos] = [name.slice(1), this.photos()];
    const copy = this.received().get(id) ?? photos?.smallCopyInHand(id);
    if (!copy && !photos) this.library.photos().then(this.photos.set, () => undefined);
    return copy;
  }
}
