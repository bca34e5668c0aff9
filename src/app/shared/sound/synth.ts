export interface Note {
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

export type Cue = readonly Note[];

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
