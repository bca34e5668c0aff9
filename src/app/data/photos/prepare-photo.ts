// From a person's file to what is stored. It runs in the worker.
import { toBase64 } from '@exodus/bytes/base64.js';
import { ImageHeader, checkImage } from '../../../engine/files/images/check-image';
import { IMAGE_LIMITS, ImageFault } from '../../../engine/files/images/image-limits';
import { bareJpeg } from '../../../engine/files/images/jpeg';
import { Picture, encoded, resized, whiteCanvas, withDecoded } from './canvas';
import { Crop, FILLING, Size, defaultCrop, fitted, placement } from './crop';
import { PHOTO_SIZE, PreparedPhoto, SMALL_SIZE, Uncropped } from './photo';

const QUALITY = { photo: 0.86, uncropped: 0.84, small: 0.76 } as const;
/** Enough to zoom in on a face. */
const UNCROPPED = { pixels: 6_000_000, side: 8000 } as const;
/** The backdrop is shrunk to this width, and then grown in steps, since Safari's canvas has no blur. */
const BLUR_WIDTHS = [20, 40, 80, 160, 320];

export async function preparePhoto(file: Blob): Promise<PreparedPhoto | ImageFault> {
  if (file.size > IMAGE_LIMITS.bytes) return { refused: 'many-bytes' };
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { refused: 'unopened-file' };
  const bytes = new Uint8Array(buffer);
  const header = checkImage(bytes);
  if ('refused' in header) return header;
  try {
    // Kept byte for byte, so that a photo is no worse for its travels and is known when it returns.
    if (isAsStored(bytes, header)) return { jpeg: bytes, small: await withDecoded(bytes, smallOf) };
    const picture = await withDecoded(bytes, (whole) => resized(whole, uncroppedSize(whole)));
    const { width, height } = picture;
    const jpeg = await encoded(picture, QUALITY.uncropped);
    return await cropped(picture, { jpeg, width, height, crop: defaultCrop(picture) });
  } catch {
    return { refused: header.type === 'heic' ? 'heic' : 'undecodable' };
  }
}

export function recropPhoto(uncropped: Uncropped, crop: Crop): Promise<PreparedPhoto | ImageFault> {
  return withDecoded(uncropped.jpeg, (picture) =>
    cropped(picture, { ...uncropped, crop: fitted(crop, uncropped) }),
  ).catch(() => ({ refused: 'undecodable' }));
}

function isAsStored(bytes: Uint8Array, { width, height }: ImageHeader): boolean {
  const isWallSized = width === PHOTO_SIZE.width && height === PHOTO_SIZE.height;
  return isWallSized && bareJpeg(bytes)?.length === bytes.length;
}

function uncroppedSize({ width, height }: Size): Size {
  const { pixels, side } = UNCROPPED;
  const scale = Math.min(1, Math.sqrt(pixels / (width * height)), side / Math.max(width, height));
  return { width: width * scale, height: height * scale };
}

async function cropped(picture: Picture, uncropped: Uncropped): Promise<PreparedPhoto> {
  const wall = whiteCanvas(PHOTO_SIZE);
  if (uncropped.crop.zoom < 1) {
    wall.drawImage(await blurred(picture), 0, 0, PHOTO_SIZE.width, PHOTO_SIZE.height);
    wall.fillStyle = 'rgb(0 0 0 / 40%)';
    wall.fillRect(0, 0, PHOTO_SIZE.width, PHOTO_SIZE.height);
    wall.shadowColor = 'rgb(0 0 0 / 50%)';
    wall.shadowBlur = 48;
  }
  place(picture, uncropped.crop, wall);
  const jpeg = await encoded(wall.canvas, QUALITY.photo);
  return { jpeg, small: await smallOf(wall.canvas), uncropped };
}

function place(picture: Picture, crop: Crop, wall: OffscreenCanvasRenderingContext2D): void {
  const { x, y, width, height } = placement(crop, picture);
  const { width: across, height: down } = wall.canvas;
  wall.drawImage(picture, x * across, y * down, width * across, height * down);
}

async function blurred(picture: Picture): Promise<OffscreenCanvas> {
  const filled = whiteCanvas(SMALL_SIZE);
  place(picture, FILLING, filled);
  let { canvas } = filled;
  for (const width of BLUR_WIDTHS)
    canvas = await resized(canvas, { width, height: (width * canvas.height) / canvas.width });
  return canvas;
}

async function smallOf(photo: Picture): Promise<string> {
  return toBase64(await encoded(await resized(photo, SMALL_SIZE), QUALITY.small));
}
