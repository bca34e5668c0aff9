import { Face } from '../../../engine/game/view';

const CLOCKWISE: readonly Face[] = ['number', 'prize', 'puzzle'];

/** Seen from above, clockwise is a negative rotation about CSS's downward y axis. */
const CLOCKWISE_STEP = -120;

/**
 * The running angle once `face` is at the front. Any face is one step from any other, so the turn
 * never sweeps the third face past the audience.
 */
export function angleShowing(face: Face, from: number): number {
  const steps = CLOCKWISE.indexOf(face) - from / CLOCKWISE_STEP;
  return from + CLOCKWISE_STEP * [0, 1, -1][((steps % 3) + 3) % 3];
}
