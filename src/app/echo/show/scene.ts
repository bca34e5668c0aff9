import { Pad } from '../../../engine/side-games/echo';

export interface Scene {
  /** `ready` is before a player's Start; `watch` is while the game has the pads. */
  readonly stage: 'ready' | 'watch' | 'repeat' | 'over';
  /** The lamp that the game has lit. */
  readonly lit: Pad | null;
  readonly pressed: Pad | null;
  /** Frames picked out by a flourish, which leaves the lamps dark so as not to pass for a sequence. */
  readonly glinting: readonly Pad[];
  /** The pad that should have been pressed. */
  readonly wanted: Pad | null;
  readonly seat: number;
  /** One for each player who has started. */
  readonly scores: readonly number[];
  readonly round: number;
  readonly progress: string;
  readonly word: '' | 'Begin' | 'New best';
  readonly celebrating: boolean;
  readonly news: string;
  readonly prompt: string;
}

export const DARK = { lit: null, pressed: null, glinting: [], wanted: null } as const;

export const OPENING: Scene = {
  ...DARK,
  stage: 'ready',
  seat: 0,
  scores: [],
  round: 1,
  progress: '',
  word: '',
  celebrating: false,
  news: 'Watch the lights, then repeat them.',
  prompt: 'Tap the pads, or use Q, W, A and S.',
};
