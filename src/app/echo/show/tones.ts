import { Cue } from '../../shared/sound/synth';
import { Pad } from '../../../engine/side-games/echo';

export const TONE_TIME = 600;

const PITCHES: Readonly<Record<Pad, number>> = {
  green: 329.628,
  red: 440,
  yellow: 554.365,
  blue: 659.255,
};

export function tone(pad: Pad, milliseconds = TONE_TIME): Cue {
  const length = milliseconds / 1000;
  return [{ pitch: PITCHES[pad], at: 0, length, wave: 'sine', level: 0.2, held: true }];
}
