/** Times are in seconds. `decay` and `release` are time constants. */
interface Envelope {
  readonly attack: number;
  readonly decay: number;
  /** The share of its level that a held note settles at. */
  readonly sustain?: number;
  readonly release: number;
}

/** One oscillator or hiss. An instrument is one or two of them, struck together. */
interface Layer extends Envelope {
  readonly source: OscillatorType | 'noise';
  readonly level: number;
  /** Its frequency, as a multiple of the note's. */
  readonly ratio?: number;
  /** A low-pass filter's cutoff after the attack and once settled, as multiples of the note's. */
  readonly brightness?: readonly [number, number];
  /** A drum's frequency as it is struck, and where that falls to. For noise, the band's centre. */
  readonly hertz?: readonly [number, number?];
}

// prettier-ignore
const LAYERS = {
  // A bar's first overtone is tuned two octaves up, and dies first.
  vibes: [
    { source: 'sine', level: 1, attack: 0.004, decay: 0.8, release: 0.18 },
    { source: 'sine', ratio: 4, level: 0.28, attack: 0.003, decay: 0.13, release: 0.08 },
  ],
  clarinet: [
    { source: 'square', brightness: [3.5, 2.6], level: 0.5, attack: 0.035, decay: 0.3, sustain: 0.7, release: 0.04 },
  ],
  guitar: [
    { source: 'sawtooth', brightness: [5, 1.8], level: 1, attack: 0.006, decay: 0.45, release: 0.05 },
  ],
  uprightBass: [
    { source: 'sawtooth', brightness: [7, 2.6], level: 1.3, attack: 0.012, decay: 0.42, release: 0.04 },
  ],
  electricPiano: [
    { source: 'triangle', level: 1.1, attack: 0.005, decay: 0.9, release: 0.07 },
    { source: 'sine', ratio: 2.003, level: 0.45, attack: 0.004, decay: 0.3, release: 0.07 },
  ],
  // Two players, slightly out of tune with each other.
  brass: [
    { source: 'sawtooth', ratio: 0.998, brightness: [6, 3.5], level: 0.85, attack: 0.035, decay: 0.2, sustain: 0.75, release: 0.04 },
    { source: 'sawtooth', ratio: 1.003, brightness: [4, 3], level: 0.4, attack: 0.05, decay: 0.2, sustain: 0.75, release: 0.04 },
  ],
  flute: [
    { source: 'triangle', level: 0.85, attack: 0.06, decay: 0.4, sustain: 0.7, release: 0.07 },
  ],
  clavinet: [
    { source: 'square', brightness: [9, 3], level: 0.8, attack: 0.004, decay: 0.1, release: 0.02 },
  ],
  funkBass: [
    { source: 'sawtooth', brightness: [14, 3.5], level: 1.2, attack: 0.007, decay: 0.14, sustain: 0.5, release: 0.02 },
  ],
  kick: [{ source: 'sine', hertz: [130, 48], level: 1, attack: 0.004, decay: 0.07, release: 0.05 }],
  snare: [
    { source: 'noise', hertz: [2400], level: 1, attack: 0.002, decay: 0.05, release: 0.05 },
    { source: 'triangle', hertz: [240, 175], level: 0.5, attack: 0.002, decay: 0.04, release: 0.04 },
  ],
  hiHat: [{ source: 'noise', hertz: [8000], level: 1, attack: 0.002, decay: 0.02, release: 0.02 }],
  cymbal: [{ source: 'noise', hertz: [6500], level: 1, attack: 0.003, decay: 0.35, release: 0.3 }],
  brushTap: [{ source: 'noise', hertz: [4200], level: 1, attack: 0.005, decay: 0.05, release: 0.05 }],
  brushSweep: [{ source: 'noise', hertz: [3000], level: 1, attack: 0.16, decay: 0.14, release: 0.1 }],
  woodBlock: [{ source: 'sine', hertz: [920, 880], level: 1, attack: 0.002, decay: 0.022, release: 0.02 }],
} satisfies Record<string, readonly Layer[]>;

export type Instrument = keyof typeof LAYERS;
export const INSTRUMENTS = Object.keys(LAYERS) as Instrument[];

export interface PlayedNote {
  readonly instrument: Instrument;
  /** A MIDI number. Drums ignore it. */
  readonly pitch: number;
  /** Seconds into its bar. */
  readonly at: number;
  readonly length: number;
  readonly level: number;
}

/** After this many time constants a sound is 60 dB down, and can stop without a click. */
const DIED_AWAY = 7;
const BRIGHTEST = 5000;
const noises = new WeakMap<BaseAudioContext, AudioBuffer>();

/** A second of white noise, the same on every run. */
export function noiseOf(context: BaseAudioContext): AudioBuffer {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0, seed = 1; index < samples.length; index++) {
      seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
      samples[index] = seed / 2 ** 31;
    }
    noises.set(context, noise);
  }
  return noise;
}

/** Schedules a note for `start`, on the context's clock. */
export function strike(output: AudioNode, note: PlayedNote, start: number): void {
  const layers: readonly Layer[] = LAYERS[note.instrument];
  for (const layer of layers) {
    const { attack, decay, sustain = 0, release } = layer;
    const level = note.level * layer.level;
    const letGo = start + Math.max(note.length, attack);
    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level, start + attack)
      .setTargetAtTime(level * sustain, start + attack, decay)
      .setTargetAtTime(0, letGo, release);
    envelope.connect(output);
    const source =
      layer.source === 'noise'
        ? startHiss(envelope, layer, start)
        : startTone(envelope, layer, layer.source, note.pitch, start);
    const fadedUnaided = sustain ? Infinity : start + attack + DIED_AWAY * decay;
    source.stop(Math.min(letGo + DIED_AWAY * release, fadedUnaided));
    source.onended = () => envelope.disconnect();
  }
}

function startHiss(output: AudioNode, { hertz }: Layer, start: number): AudioScheduledSourceNode {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: hertz?.[0], Q: 0.8 });
  source.connect(band).connect(output);
  // From another place each time, so that no two strokes are quite alike.
  source.start(start, start % 1);
  return source;
}

function startTone(
  output: AudioNode,
  { ratio = 1, hertz, brightness, attack, decay }: Layer,
  type: OscillatorType,
  pitch: number,
  start: number,
): AudioScheduledSourceNode {
  const { context } = output;
  const frequency = hertz?.[0] ?? ratio * 440 * 2 ** ((pitch - 69) / 12);
  const source = new OscillatorNode(context, { type, frequency });
  if (hertz?.[1]) source.frequency.setTargetAtTime(hertz[1], start, decay / 3);
  if (brightness) {
    const [struck, settled] = brightness.map((times) => Math.min(times * frequency, BRIGHTEST));
    const filter = new BiquadFilterNode(context, { frequency: settled, Q: 0 });
    // Otherwise the filter is designed afresh for every sample, which is most of a note's cost.
    filter.frequency.automationRate = 'k-rate';
    filter.frequency
      .setValueAtTime(settled, start)
      .linearRampToValueAtTime(struck, start + attack)
      .setTargetAtTime(settled, start + attack, decay / 2);
    source.connect(filter).connect(output);
  } else {
    source.connect(output);
  }
  source.start(start);
  return source;
}
