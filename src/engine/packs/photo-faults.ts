import type { ImageFault } from '../files/images/image-limits';
import type { ZipFault } from '../files/zip-entries';

/** Why a photo, or a zip that holds photos, was not taken or written. */
export type PhotoFault =
  | ImageFault
  | ZipFault
  | { readonly refused: 'storage-full' | 'storage-blocked' | 'photo-gone' | 'tools-unfetched' }
  | { readonly refused: 'newer-zip' | 'damaged-photo-list' | 'many-photos' | 'several-in-zip' }
  | { readonly refused: 'no-pack-in-zip' | 'no-backup-in-zip' | 'zip-is-backup' | 'zip-is-pack' }
  | { readonly refused: 'large-text-in-zip' }
  | { readonly refused: 'lacking-in-zip'; readonly path: string }
  | { readonly refused: 'bad-in-zip'; readonly path: string; readonly fault: ImageFault };
