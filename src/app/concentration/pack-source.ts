import { InjectionToken, Injector } from '@angular/core';
import { Puzzle } from '../../engine/rebus/puzzle';
import { PuzzleSource } from '../data/game-link';
import { Prize } from '../../engine/game/state';

export interface PlayablePack {
  readonly puzzles: readonly Puzzle[];
  readonly prizes: readonly Prize[];
}

/** Opens the pack that a link names. The app provides it, so that the game need not know the workshop. */
export type OpenPack = (source: PuzzleSource, injector: Injector) => Promise<PlayablePack>;

export const OPEN_PACK = new InjectionToken<OpenPack>('packs');
