import { bareJpeg } from '../../../engine/files/images/jpeg';
import { Size } from './crop';
import { Jpeg } from './photo';

export type Picture = ImageBitmap | OffscreenCanvas;

/** White, since a JPEG would show black through a transparent picture. */
export function whiteCanvas({ width, height }: Size): OffscreenCanvasRenderingContext2D {
  // It is read back at once, and a graphics card has a limit on size.
  const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('There is no memory for a canvas.');
  context.imageSmoothingQuality = 'high';
  context.fillStyle = '#fff';
  context.fillRect(0, 0, width, height);
  return context;
}

/** Smoothly in every browser, which `drawImage` does not promise when it shrinks a picture far. */
export async function resized(picture: Picture, size: Size): Promise<OffscreenCanvas> {
  const [width, height] = [size.width, size.height].map((side) => Math.max(1, Math.round(side)));
  const context = whiteCanvas({ width, height });
  const options = { resizeWidth: width, resizeHeight: height, resizeQuality: 'high' } as const;
  const bitmap = await createImageBitmap(picture, options);
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return context.canvas;
}

/** The browser turns it upright. Its memory is freed as soon as `use` is done. */
export async function withDecoded<T>(
  bytes: Uint8Array<ArrayBuffer>,
  use: (picture: ImageBitmap) => Promise<T>,
): Promise<T> {
  const picture = await createImageBitmap(new Blob([bytes]));
  return use(picture).finally(() => picture.close());
}

/** Without even the notes that the browser's own encoder adds. */
export async function encoded(canvas: OffscreenCanvas, quality: number): Promise<Jpeg> {
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality });
  const jpeg = bareJpeg(new Uint8Array(await blob.arrayBuffer()));
  if (!jpeg) throw new Error('The browser wrote no JPEG.');
  return jpeg;
}
