import { range } from '../../engine/numbers';
import { EchoGame, PADS, Pad } from '../../engine/side-games/echo';
import { Pace, READING_TIME } from '../data/settings';
import { CUES, Cue } from '../shared/sound/cues';
import { Beat } from '../shared/timeline';

export interface EchoScene {
  /** Where a game has got to. `right` follows a whole sequence; `still` is outside any game. */
  readonly step: 'still' | 'begin' | 'watch' | 'last-light' | 'repeat' | 'right';
  /** The lamp that the game has lit. */
  readonly lit: Pad | null;
  /** Frames picked out by a flourish, which leaves the lamps dark so as not to pass for a sequence. */
  readonly glinting: readonly Pad[];
  readonly celebrating: boolean;
}

type Beats = Beat<EchoScene>[];

export const STILL: EchoScene = { step: 'still', lit: null, glinting: [], celebrating: false };

const PITCHES: Readonly<Record<Pad, number>> = {
  green: 329.628,
  red: 440,
  yellow: 554.365,
  blue: 659.255,
};
const TONE_TIME = 600;
/** Milliseconds of dark after a light, so that one pad lit twice reads as two. */
const GAP: Readonly<Record<Pace, number>> = { relaxed: 450, normal: 250, quick: 160 };
const HURRIED = { light: 260, gap: 140 };
/** Easy plays this many lights at the end of a sequence in full. */
const UNHURRIED = 4;
const PRESS_TIME = 260;
/** Over a third of a second, so that nothing flashes more than three times in one. */
const FLASH_TIME = 360;
const CLOCKWISE: readonly Pad[] = ['yellow', 'blue', 'red', 'green'];

export function tone(pad: Pad, milliseconds = TONE_TIME): Cue {
  const length = milliseconds / 1000;
  return [{ pitch: PITCHES[pad], at: 0, length, wave: 'sine', level: 0.2, held: true }];
}

export function change(scene: Partial<EchoScene>, hold?: number): Beat<EchoScene> {
  return { show: () => scene, hold };
}

export function startFlourish(): Beats {
  return [
    { show: () => ({ ...STILL, step: 'begin' }), sound: CUES.wild },
    ...CLOCKWISE.map((pad) => change({ glinting: [pad] }, FLASH_TIME)),
    change({ glinting: [] }, FLASH_TIME),
  ];
}

export function losingFlourish(): Beats {
  return [
    { sound: CUES.forfeit },
    ...range(2).flatMap(() => [
      change({ glinting: PADS }, FLASH_TIME),
      change({ glinting: [] }, FLASH_TIME),
    ]),
  ];
}

export function celebration(): Beats {
  return [{ show: () => ({ celebrating: true }), sound: CUES.fanfare }];
}

/** The lights that are still to be repeated: all of them, unless the game has been resumed. */
export function playback({ sequence, repeated, level }: EchoGame, pace: Pace): Beats {
  return sequence.slice(repeated).flatMap((pad, index, lights): Beats => {
    const hurried = level === 'easy' && index < lights.length - UNHURRIED;
    const { light, gap } = hurried ? HURRIED : { light: TONE_TIME, gap: GAP[pace] };
    const last = index === lights.length - 1;
    const step = last ? 'last-light' : 'watch';
    return [
      { show: () => ({ step, lit: pad }), sound: tone(pad, light), hold: light },
      last ? change({ step: 'repeat', lit: null }) : change({ lit: null }, gap),
    ];
  });
}

/** Lets the player's last tone end before the game's first. */
export function pauseAfterSequence(pace: Pace): Beat<EchoScene> {
  return change({ step: 'right' }, TONE_TIME + READING_TIME[pace] / 3);
}

export function pressBeats(pad: Pad): Beat<{ pad: Pad | null }>[] {
  return [
    { show: () => ({ pad }), sound: tone(pad), hold: PRESS_TIME },
    { show: () => ({ pad: null }) },
  ];
}
