import { drawingAddress } from '../../shared/svg-address';

/** The front of a card. */
export interface CardFace {
  /** What a screen reader says. */
  readonly label: string;
  /** The address of a square image, such as a drawing from `drawn`. */
  readonly image?: string;
  /** The word of a library picture, in place of an image. */
  readonly picture?: string;
  /** A word or a sum, for a card with no image. */
  readonly text?: string;
}

/** The address of an image made of these SVG shapes, in a box 100 units square. */
export function drawn(shapes: string): string {
  return drawingAddress('viewBox="0 0 100 100"', shapes);
}
