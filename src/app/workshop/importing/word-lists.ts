import type { Plan } from '../../../engine/packs/import/plan-import';
import { Pack } from '../../../engine/packs/pack';
import { drawnPuzzles } from '../../../engine/packs/play/playable';
import { offersPairs } from '../../../engine/packs/play/pack-offer';

/** It has enough pairs for a wall, and no rebus or photo. */
export function isWordList(pack: Pick<Pack, 'puzzles'>): boolean {
  return offersPairs(pack) && drawnPuzzles(pack).length === 0;
}

/** The same plan, with no rebus to be composed. */
export function asWordList(plan: Plan): Plan {
  return { ...plan, puzzles: plan.puzzles.map((puzzle) => ({ ...puzzle, undrawn: true })) };
}
