import { Injectable, inject } from '@angular/core';
import { decodeText } from '../../../engine/files/decode-text';
import { packToJson } from '../../../engine/packs/files/export-pack';
import { LIMITS, Pack } from '../../../engine/packs/pack';
import { PhotoFault } from '../../../engine/packs/photo-faults';
import { openPhotoZip } from '../../../engine/packs/photo-zip';
import { photosIn, withPhotosRenamed } from '../../../engine/packs/photos';
import { Photo } from './photo';
import { PhotoZipService } from './photo-zip.service';
import { PhotosService } from './photos.service';

export interface OpenedPack {
  /** To be imported as a JSON file is. It names the photos by the ids that they have here. */
  readonly json: string;
  /** Stored and held. Release them if the import is cancelled. */
  readonly photos: string[];
}

/** A pack with its photos, as one file. */
@Injectable({ providedIn: 'root' })
export class PackZipService {
  private readonly zips = inject(PhotoZipService);
  private readonly photos = inject(PhotosService);

  write(pack: Pack): Promise<Blob | PhotoFault> {
    return this.zips.write('pack', packToJson(pack), photosIn(pack));
  }

  /** Null for text or a spreadsheet. After a refusal, nothing has been stored. */
  async open(file: File): Promise<OpenedPack | PhotoFault | null> {
    // Whoever reads it next will say that it cannot be opened.
    const zip = await openPhotoZip(file, 'pack', LIMITS.fileBytes).catch(() => null);
    if (!zip) return null;
    // A zip that cannot be listed may be a spreadsheet, which only its name can tell.
    if ('refused' in zip) return /\.(xls.|ods)$/i.test(file.name) && isUnlisted(zip) ? null : zip;
    const arrived: Photo[] = [];
    for (const zipped of zip.photos) {
      const photo = await this.zips.read(zipped);
      if ('refused' in photo) return photo;
      arrived.push(photo);
    }
    const adopted = await this.photos.adopt(arrived);
    if ('refused' in adopted) return adopted;
    const { ids } = adopted;
    return { json: withPhotosRenamed(decodeText(zip.json), ids), photos: [...ids.values()] };
  }
}

function isUnlisted({ refused }: PhotoFault): boolean {
  return ['damaged-zip', 'large-zip', 'zip-bomb'].includes(refused);
}
