export interface CueNote {
  /** Hertz. */
  readonly pitch: number;
  /** Seconds after the cue starts. */
  readonly at: number;
  readonly length: number;
  readonly wave: OscillatorType;
  readonly level: number;
  readonly slideTo?: number;
  /** Held at full level, where other notes ring and fade. */
  readonly held?: boolean;
}

export type Cue = readonly CueNote[];

const ATTACK = 0.012;
const RELEASE = 0.04;
const SILENT = 0.001;

export function synthesise(context: BaseAudioContext, cue: Cue, volume: number): void {
  // Takes the buzz off sawtooth and square waves.
  const output = new BiquadFilterNode(context, { frequency: 2600, Q: 0 });
  output.connect(context.destination);
  for (const { pitch, at, length, wave, level, slideTo, held } of cue) {
    const start = context.currentTime + at;
    const end = start + length;
    const oscillator = new OscillatorNode(context, { type: wave, frequency: pitch });
    const envelope = new GainNode(context, { gain: 0 });
    oscillator.frequency.setValueAtTime(pitch, start);
    if (slideTo) oscillator.frequency.exponentialRampToValueAtTime(slideTo, end);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level * volume, start + ATTACK);
    if (held) envelope.gain.setValueAtTime(level * volume, end - RELEASE);
    envelope.gain.exponentialRampToValueAtTime(SILENT * volume, end);
    oscillator.connect(envelope).connect(output);
    oscillator.start(start);
    oscillator.stop(end);
  }
}

type Timbre = Pick<CueNote, 'wave' | 'level' | 'length' | 'held'>;

/** `semitones` count from middle C; `step` is the seconds between notes. */
export function melody(semitones: readonly number[], step: number, timbre: Timbre, from = 0): Cue {
  return semitones.map((semitone, index) => ({
    ...timbre,
    pitch: 261.63 * 2 ** (semitone / 12),
    at: from + index * step,
  }));
}

const bell = (level: number): Timbre => ({ wave: 'triangle', level, length: 0.7 });
const horn = (level: number, length: number): Timbre => ({
  wave: 'sawtooth',
  level,
  length,
  held: true,
});

/** The motor's whirr, then the clack as the trilon seats after `seconds`. */
export function turning(seconds: number): Cue {
  const at = seconds - 0.06;
  return [
    { pitch: 82, slideTo: 124, at: 0, length: at, wave: 'sawtooth', level: 0.07, held: true },
    { pitch: 167, slideTo: 243, at: 0, length: at, wave: 'triangle', level: 0.06, held: true },
    { pitch: 240, slideTo: 60, at, length: 0.25, wave: 'triangle', level: 0.44 },
    { pitch: 1400, slideTo: 500, at, length: 0.04, wave: 'square', level: 0.09 },
  ];
}

// Levels are set so that the cues are equally loud; mix.spec.ts measures them.
export const CUES = {
  turn: turning(0.7),
  match: melody([12, 16, 19], 0.09, bell(0.24)),
  miss: melody([-1, -5], 0.18, { wave: 'triangle', level: 0.38, length: 0.45 }),
  wild: melody([12, 14, 16, 18, 20, 22, 24, 28], 0.05, bell(0.165)),
  take: melody([-5, 0, 7], 0.11, horn(0.24, 0.13)),
  forfeit: melody([-2, -3, -4, -5], 0.19, horn(0.24, 0.2)),
  wrong: melody([-14, -13], 0, horn(0.14, 0.5)),
  token: melody([7, 14, 19, 14, 19], 0.07, bell(0.2)),
  buzz: melody([7, 7], 0.16, { wave: 'square', level: 0.14, length: 0.13, held: true }),
  fanfare: [
    ...melody([0, 4, 7, 12, 9, 12], 0.14, horn(0.18, 0.13)),
    ...melody([0, 7, 12, 16], 0, horn(0.1, 0.9), 0.86),
    ...melody([24, 28, 31, 36], 0.08, bell(0.1), 0.9),
  ],
} satisfies Record<string, Cue>;
