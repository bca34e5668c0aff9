// Some browsers decode half a file, and fill the rest with grey. So its end is looked for first.
import { ImageType } from 'image-dimensions';
import { jpegSegments } from './jpeg';

const IEND = 0x49454e44;
const GIF_TRAILER = 0x3b;

export function isCutOff(bytes: Uint8Array, type: ImageType): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  switch (type) {
    case 'jpeg':
      return !jpegSegments(bytes);
    case 'png':
      return !reachesLastChunk(view);
    case 'webp':
      return view.getUint32(4, true) + 8 > bytes.length;
    case 'gif':
      return !bytes.subarray(-32).some((byte, at, end) => byte === GIF_TRAILER && !end[at - 1]);
    case 'avif':
    case 'heic':
      return lacksItsPixels(view);
  }
}

function reachesLastChunk(png: DataView): boolean {
  for (let at = 8; at + 12 <= png.byteLength; at += png.getUint32(at) + 12)
    if (png.getUint32(at + 4) === IEND) return true;
  return false;
}

const PIXELS_BOX = 0x6d646174;

/** The file is a row of boxes, each led by its size. A size of 0 or 1 is left to the decoder. */
function lacksItsPixels(boxes: DataView): boolean {
  for (let at = 0; at + 8 <= boxes.byteLength;) {
    const size = boxes.getUint32(at);
    if (size < 8) return false;
    if (boxes.getUint32(at + 4) === PIXELS_BOX) return at + size > boxes.byteLength;
    at += size;
  }
  return true;
}
