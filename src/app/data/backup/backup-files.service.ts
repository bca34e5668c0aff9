import { Injectable, inject } from '@angular/core';
import { decodeText } from '../../../engine/files/decode-text';
import { PhotoFault } from '../../../engine/packs/photo-faults';
import { PhotoZip, openPhotoZip } from '../../../engine/packs/photo-zip';
import { photosIn, photosNamedIn, withPhotosRenamed } from '../../../engine/packs/photos';
import { photoFaultWords } from '../../../words/photos';
import { PACKS } from '../packs/stored-packs';
import { Photo } from '../photos/photo';
import { PhotoSweeper } from '../photos/photo-sweeper';
import { PhotoZipService } from '../photos/photo-zip.service';
import { PhotosService } from '../photos/photos.service';
import { LocalStorageService } from '../storage/local-storage.service';
import { Backup, MAX_BACKUP_BYTES, VERSIONS, readBackup, writeBackup } from './backup-file';
import { BackupService, ImportReport } from './backup.service';

interface Refusal {
  readonly error: string;
}

export interface Exported {
  readonly file: Blob;
  readonly extension: 'json' | 'zip';
}

export interface Imported extends ImportReport {
  readonly backup: Backup;
  readonly newPhotos: number;
}

/** A backup as a file: JSON, or a zip if there are photos. */
@Injectable({ providedIn: 'root' })
export class BackupFilesService {
  private readonly backups = inject(BackupService);
  private readonly storage = inject(LocalStorageService);
  private readonly photos = inject(PhotosService);
  private readonly zips = inject(PhotoZipService);
  private readonly sweeper = inject(PhotoSweeper);

  async export(now: Date): Promise<Exported | Refusal> {
    const backup = this.backups.gather();
    const json = writeBackup(backup, now);
    const named = photosNamedIn(json);
    if ((await this.photos.missing(named)).length === named.length)
      return { file: new Blob([json], { type: 'application/json' }), extension: 'json' };
    const file = await this.zips.write('backup', writeBackup(backup, now, VERSIONS.zipped), named);
    return 'refused' in file ? worded(file) : { file, extension: 'zip' };
  }

  /** Stores all of it or none. */
  async import(file: Blob): Promise<Imported | Refusal> {
    const opened = await opening(file).catch(() => undefined);
    if (!opened) return { error: 'This file could not be opened.' };
    if ('refused' in opened) return worded(opened);
    const backup = readBackup(opened.json);
    if ('error' in backup) return backup;
    return opened.photos.length ? this.importWithPhotos(opened) : this.merge(backup, 0);
  }

  /** How many photos the packs here name that are not here. */
  async missingPhotos(): Promise<number> {
    const named = new Set(this.storage.read(PACKS).flatMap(photosIn));
    return (await this.photos.missing([...named])).length;
  }

  private async importWithPhotos({ json, photos }: PhotoZip): Promise<Imported | Refusal> {
    const arrived: Photo[] = [];
    for (const zipped of photos) {
      const photo = await this.zips.read(zipped);
      if (!('refused' in photo)) arrived.push(photo);
      // A damaged photo costs only itself, as a damaged entry does.
      else if (!['bad-in-zip', 'lacking-in-zip'].includes(photo.refused)) return worded(photo);
    }
    const adopted = await this.photos.adopt(arrived);
    if ('refused' in adopted) return worded(adopted);
    const renamed = withPhotosRenamed(decodeText(json), adopted.ids);
    const backup = readBackup(new TextEncoder().encode(renamed));
    const outcome = 'error' in backup ? backup : this.merge(backup, adopted.added);
    this.photos.release([...adopted.ids.values()]);
    if ('error' in outcome) await this.sweeper.sweep();
    return outcome;
  }

  private merge(backup: Backup, newPhotos: number): Imported | Refusal {
    const merged = this.backups.merge(backup);
    return 'error' in merged ? merged : { ...merged, backup, newPhotos };
  }
}

async function opening(file: Blob): Promise<PhotoZip | PhotoFault> {
  const zip = await openPhotoZip(file, 'backup', MAX_BACKUP_BYTES);
  if (zip) return zip;
  // One byte over the limit is enough to refuse a huge file.
  const json = new Uint8Array(await file.slice(0, MAX_BACKUP_BYTES + 1).arrayBuffer());
  return { json, photos: [] };
}

function worded(fault: PhotoFault): Refusal {
  return { error: photoFaultWords(fault) };
}
