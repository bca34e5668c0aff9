import { Crop, Size } from './crop';

export type Jpeg = Uint8Array<ArrayBuffer>;

/** For a file input's `accept`. An iPhone turns its HEIC into a JPEG by itself. */
export const PHOTO_TYPES = 'image/*,.heic,.heif';

export const PHOTO_SIZE: Size = { width: 1500, height: 1350 };
export const SMALL_SIZE: Size = { width: 600, height: 540 };

/** How finely tiles are made: pixels for each unit of the canvas, and the JPEG's quality. */
export interface TileGrade {
  readonly pixelsPerUnit: number;
  readonly quality: number;
}

/** A whole photo, for a prize or a card. */
export interface SmallCopy {
  /** In Base64. */
  readonly jpeg: string;
  readonly description: string;
}

/** The picture before it was cropped. It never leaves this device. */
export interface Uncropped extends Size {
  readonly jpeg: Jpeg;
  readonly crop: Crop;
}

export interface PreparedPhoto {
  readonly jpeg: Jpeg;
  /** In Base64. */
  readonly small: string;
  /** Absent if it came already cropped. */
  readonly uncropped?: Uncropped;
}

export interface Photo extends PreparedPhoto {
  readonly id: string;
  readonly description: string;
}
