import { Injectable, inject } from '@angular/core';
import { PhotoFault } from '../../../engine/packs/photo-faults';
import {
  ListedPhoto,
  ZipKind,
  ZippedPhoto,
  photoPath,
  zipTexts,
} from '../../../engine/packs/photo-zip';
import { Photo } from './photo';
import { PhotoDatabase } from './photo-database';
import { PhotoWorkerService } from './photo-worker.service';
import { orFault } from './photos.service';

/** Moves photos into and out of zips, for packs and backups alike. */
@Injectable({ providedIn: 'root' })
export class PhotoZipService {
  private readonly database = inject(PhotoDatabase);
  private readonly worker = inject(PhotoWorkerService);

  /** With those of the photos that are here, as cropped, and never what was cropped away. */
  write(kind: ZipKind, json: string, ids: readonly string[]): Promise<Blob | PhotoFault> {
    return orFault(async () => {
      const listed: ListedPhoto[] = [];
      const files: Record<string, Blob> = {};
      for (const id of ids) {
        const photo = await this.database.photo(id);
        if (!photo) continue;
        listed.push({ id, description: photo.description });
        files[photoPath(id)] = new Blob([photo.jpeg]);
      }
      return this.worker.ask((tools) => tools.zip({ ...zipTexts(kind, json, listed), ...files }));
    });
  }

  /** Checked as any file that a person adds. Nothing is stored. */
  async read({ id, description, path, unzip }: ZippedPhoto): Promise<Photo | PhotoFault> {
    const bytes = await unzip();
    if ('refused' in bytes) return bytes;
    const prepared = await this.worker.ask((tools) => tools.preparePhoto(new Blob([bytes])));
    if (!('refused' in prepared)) return { ...prepared, id, description };
    if (prepared.refused === 'tools-unfetched') return prepared;
    return { refused: 'bad-in-zip', path, fault: prepared };
  }
}
