import { ImageType, imageDimensionsFromData } from 'image-dimensions';
import { isCutOff } from './cut-off';
import { IMAGE_LIMITS, ImageFault } from './image-limits';
import { startsAsJpeg } from './jpeg';

export interface ImageHeader {
  readonly type: ImageType;
  /** As it is stored, which may be on its side. */
  readonly width: number;
  readonly height: number;
}

/** All that can be known without decoding. The kind is told by the content, never by a name. */
export function checkImage(bytes: Uint8Array): ImageHeader | ImageFault {
  if (bytes.length > IMAGE_LIMITS.bytes) return { refused: 'many-bytes' };
  const header = imageDimensionsFromData(bytes);
  if (!header) return { refused: whyNoHeader(bytes) };
  if (header.width * header.height > IMAGE_LIMITS.pixels) return { refused: 'many-pixels' };
  return isCutOff(bytes, header.type) ? { refused: 'cut-off' } : header;
}

function whyNoHeader(bytes: Uint8Array): ImageFault['refused'] {
  if (bytes.length === 0) return 'empty-file';
  const start = new TextDecoder().decode(bytes.subarray(0, 2000));
  if (startsAsJpeg(bytes) || /^.PNG/.test(start)) return 'cut-off';
  if (/^[^]{4}ftyp(?:he[iv].|mif1)/.test(start)) return 'heic';
  return /<svg[\s>]/.test(start) && !/<html/i.test(start) ? 'svg' : 'not-an-image';
}
