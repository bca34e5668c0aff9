import { toBase64 } from '@exodus/bytes/base64.js';
import { PhotoTile } from '../../../engine/rebus/art/artwork';
import { CANVAS } from '../../../engine/rebus/art/grid';
import { PhotoCut } from '../../../engine/rebus/art/photo-tiles';
import { encoded, resized, whiteCanvas, withDecoded } from './canvas';
import { Jpeg, PHOTO_SIZE, TileGrade } from './photo';

const FINEST: TileGrade = { pixelsPerUnit: PHOTO_SIZE.width / CANVAS.width, quality: 0.84 };

/** A tile for each cut, in their order. Each is a JPEG of its own, with only its own pixels. */
export async function cutTiles(
  photos: ReadonlyMap<string, Jpeg>,
  cuts: readonly PhotoCut[],
  { pixelsPerUnit, quality } = FINEST,
): Promise<PhotoTile[]> {
  const tiles: PhotoTile[] = [];
  let whole: OffscreenCanvas | undefined;
  for (const { photo, box, source } of cuts) {
    // Each photo's cuts start at its corner.
    if (!whole || (source.x === 0 && source.y === 0)) {
      const width = (box.width / source.width) * pixelsPerUnit;
      const height = (box.height / source.height) * pixelsPerUnit;
      const jpeg = photos.get(photo) ?? new Uint8Array();
      whole = await withDecoded(jpeg, (picture) => resized(picture, { width, height }));
    }
    const [left, width] = inPixels(source.x, source.width, whole.width);
    const [top, height] = inPixels(source.y, source.height, whole.height);
    const tile = whiteCanvas({ width, height });
    tile.drawImage(whole, -left, -top);
    tiles.push({ box, jpeg: toBase64(await encoded(tile.canvas, quality)) });
  }
  return tiles;
}

/** A pixel that a seam runs through goes to neither side. */
function inPixels(start: number, share: number, whole: number): [from: number, length: number] {
  const SLACK = 0.01;
  const from = Math.min(whole - 1, Math.ceil(start * whole - SLACK));
  return [from, Math.max(1, Math.floor((start + share) * whole + SLACK) - from)];
}
