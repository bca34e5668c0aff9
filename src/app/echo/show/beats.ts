import { range } from '../../../engine/numbers';
import { Pace, READING_TIME } from '../../data/settings';
import { CUES } from '../../shared/sound/cues';
import { Beat } from '../../shared/timeline';
import { counted } from '../../../engine/wording';
import { Game, PADS, Pad } from '../../../engine/side-games/echo';
import { DARK, Scene } from './scene';
import { TONE_TIME, tone } from './tones';

type Beats = Beat<Scene>[];

/** Milliseconds of dark after a light, so that one pad lit twice reads as two. */
const GAP: Readonly<Record<Pace, number>> = { relaxed: 450, normal: 250, quick: 160 };
const HURRIED = { light: 260, gap: 140 };
/** Easy plays this many lights at the end of a sequence in full. */
const UNHURRIED = 4;
const PRESS_TIME = 260;
/** Over a third of a second, so that nothing flashes more than three times in one. */
const FLASH_TIME = 360;
const CLOCKWISE: readonly Pad[] = ['yellow', 'blue', 'red', 'green'];

export function change(scene: Partial<Scene>, hold?: number): Beat<Scene> {
  return { show: () => scene, hold };
}

export function startFlourish(): Beats {
  return [
    { show: () => ({ word: 'Begin' }), sound: CUES.wild },
    ...CLOCKWISE.map((pad) => change({ glinting: [pad] }, FLASH_TIME)),
    change({ glinting: [], word: '' }, FLASH_TIME),
  ];
}

export function losingFlourish(wanted: Pad): Beats {
  return [
    { show: () => ({ wanted }), sound: CUES.forfeit },
    ...range(2).flatMap(() => [
      change({ glinting: PADS }, FLASH_TIME),
      change({ glinting: [] }, FLASH_TIME),
    ]),
  ];
}

export function celebration(): Beats {
  return [{ show: () => ({ celebrating: true }), sound: CUES.fanfare }];
}

export function playback(game: Game, pace: Pace, practice: boolean): Beats {
  const { sequence, level, round } = game;
  const lights = sequence.flatMap((pad, index): Beats => {
    const hurried = level === 'easy' && index < sequence.length - UNHURRIED;
    const { light, gap } = hurried ? HURRIED : { light: TONE_TIME, gap: GAP[pace] };
    // No gap after the last light: an eager press would be lost in it.
    const last = index === sequence.length - 1;
    return [
      { show: () => ({ lit: pad }), sound: tone(pad, light), hold: light },
      change({ lit: null }, last ? 0 : gap),
    ];
  });
  return [
    change({
      round,
      stage: practice ? 'repeat' : 'watch',
      prompt: practice ? 'Join in when you like.' : 'Watch.',
      progress: counted(sequence.length, 'light'),
    }),
    ...lights,
    change({ stage: 'repeat', prompt: 'Your turn.', progress: `0 of ${sequence.length}` }),
  ];
}

export function rightPress(pad: Pad, repeated: number, length: number): Beats {
  const progress = `${repeated} of ${length}`;
  const prompt = repeated === length ? 'Right!' : 'Your turn.';
  return [
    {
      show: () => ({ ...DARK, pressed: pad, progress, prompt }),
      sound: tone(pad),
      hold: PRESS_TIME,
    },
    change({ pressed: null }),
  ];
}

/** Lets the player's last tone end before the game's first. */
export function breath(pace: Pace): Beat<Scene> {
  return { hold: TONE_TIME - PRESS_TIME + READING_TIME[pace] / 3 };
}
