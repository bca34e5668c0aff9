// Which part of a picture goes on the wall.
import { Box, CANVAS } from '../../../engine/rebus/art/grid';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Crop {
  /** The point of the picture that is at the wall's centre, in shares of its width and height. */
  readonly x: number;
  readonly y: number;
  /** At 1 the picture just fills the wall. Below that, a blurred copy of it fills the rest. */
  readonly zoom: number;
}

export const MOST_ZOOM = 4;
export const FILLING: Crop = { x: 0.5, y: 0.5, zoom: 1 };

/** The least of a picture that is kept unasked. A wide one loses scenery, but a tall one loses heads. */
const LEAST_KEPT = { wide: 0.6, tall: 0.85 } as const;

/** The zoom that shows all of the picture. */
export function leastZoom(size: Size): number {
  const { width, height } = extent(1, size);
  return 1 / Math.max(width, height);
}

export function defaultCrop(size: Size): Crop {
  const kept = leastZoom(size);
  const fills = kept >= LEAST_KEPT[size.width > size.height ? 'wide' : 'tall'];
  return { ...FILLING, zoom: fills ? 1 : kept };
}

/** The nearest crop that leaves no gap which the picture could cover. */
export function fitted(crop: Crop, size: Size): Crop {
  const zoom = within(crop.zoom, leastZoom(size), MOST_ZOOM);
  const { width, height } = extent(zoom, size);
  const centre = (wanted: number, length: number): number =>
    length <= 1 ? 0.5 : within(wanted, 0.5 / length, 1 - 0.5 / length);
  return { x: centre(crop.x, width), y: centre(crop.y, height), zoom };
}

/** With the picture moved right and down by these shares of the wall. */
export function dragged(crop: Crop, size: Size, right: number, down: number): Crop {
  const { width, height } = extent(crop.zoom, size);
  return fitted({ ...crop, x: crop.x - right / width, y: crop.y - down / height }, size);
}

/** Where the whole picture lies, in shares of the wall. */
export function placement(crop: Crop, size: Size): Box {
  const { x, y, zoom } = fitted(crop, size);
  const { width, height } = extent(zoom, size);
  return { x: 0.5 - x * width, y: 0.5 - y * height, width, height };
}

function extent(zoom: number, { width, height }: Size): Size {
  const wider = width / height / (CANVAS.width / CANVAS.height);
  return { width: zoom * Math.max(1, wider), height: zoom * Math.max(1, 1 / wider) };
}

function within(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
