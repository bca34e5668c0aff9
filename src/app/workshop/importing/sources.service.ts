import { Injectable, inject } from '@angular/core';
import type { Source } from '../../../engine/packs/import/open-source';
import { LIMITS } from '../../../engine/packs/pack';
import { photoFaultWords } from '../../../words/photos';
import { ReaderService } from '../../data/files/reader.service';
import { PackZipService } from '../../data/photos/pack-zip.service';
import { PhotosService } from '../../data/photos/photos.service';

/** Opens what is brought to be imported: pasted text, a file, or a pack's zip with its photos. */
@Injectable({ providedIn: 'root' })
export class SourcesService {
  private readonly files = inject(ReaderService);
  private readonly zips = inject(PackZipService);
  private readonly photos = inject(PhotosService);

  /** Rejects with a sentence to show. */
  async open(given: File | string): Promise<Source> {
    const zipped = typeof given === 'string' ? null : await this.zips.open(given);
    if (zipped && 'refused' in zipped) throw new Error(photoFaultWords(zipped));
    if (zipped) return { text: zipped.json, photos: zipped.photos };
    const contents = await contentsOf(given);
    return this.files.ask<Source>((reader) => reader.openSource(contents));
  }

  /** Deletes the photos that came with it, but for those that are in a pack by now. */
  async close(source: Promise<Source>): Promise<void> {
    const opened = await source.catch(() => null);
    if (opened && 'photos' in opened && opened.photos) this.photos.release(opened.photos);
  }
}

async function contentsOf(given: File | string): Promise<Uint8Array | string> {
  // One byte over the limit is enough to have it refused, without reading a huge file.
  return typeof given === 'string'
    ? given
    : new Uint8Array(await given.slice(0, LIMITS.fileBytes + 1).arrayBuffer());
}
