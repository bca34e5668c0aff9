import { drawingAddress } from '../../../shared/svg-address';

/** The address of a drawing that fills its box, standing on the bottom edge. */
export function scenery(viewBox: string, shapes: string): string {
  return drawingAddress(`viewBox="${viewBox}" preserveAspectRatio="xMidYMax slice"`, shapes);
}
