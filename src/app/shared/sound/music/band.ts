import { Arranger, MusicPiece, secondsPerBar } from './arranger';
import { PlayedNote, noiseOf, strike } from './instruments';
import { Tune } from './notation';

/** Milliseconds between visits to the score. */
const TICK = 250;
/** Seconds of notes handed to the audio thread in advance, so that a busy page does not stutter. */
const AHEAD = 1.2;
/** The time constant of a change of mood, in seconds. */
const FADE = 0.25;
/** Seconds from a change of mood to the new downbeat, by when the old chord no longer clashes. */
const HANDOVER = 0.6;
/** Seconds that let a sting's first notes reach the audio thread in time. */
const UPBEAT = 0.05;
const BARS_IN_SECTION = 8;
const UNDER_SPEECH = 0.45;

/** One piece as it is played, behind a fader of its own. */
class Take {
  private readonly fader: GainNode;
  private readonly arranger: Arranger;
  private readonly waiting: { note: PlayedNote; start: number }[] = [];

  constructor(
    output: AudioNode,
    readonly piece: MusicPiece,
    /** When the next bar starts, on the context's clock. */
    private downbeat: number,
    from: number,
    private readonly until = Infinity,
  ) {
    this.arranger = new Arranger(piece, from);
    this.fader = new GainNode(output.context);
    this.fader.connect(output);
  }

  /** The first bar of the section that is being played. */
  get section(): number {
    return Math.floor(Math.max(0, this.arranger.position - 1) / BARS_IN_SECTION) * BARS_IN_SECTION;
  }

  get finished(): boolean {
    return this.arranger.position >= this.until && this.waiting.length === 0;
  }

  scheduleAhead(): void {
    const now = this.fader.context.currentTime;
    while (this.downbeat < now + AHEAD && this.arranger.position < this.until) {
      for (const note of this.arranger.nextBar())
        this.waiting.push({ note, start: this.downbeat + note.at });
      this.downbeat += secondsPerBar(this.piece);
    }
    while (this.waiting.length > 0 && this.waiting[0].start < now + AHEAD) {
      const [{ note, start }] = this.waiting.splice(0, 1);
      // Notes that a stalled page missed would all sound at once.
      if (start >= now) strike(this.fader, note, start);
    }
  }

  fadeOut(fade: number): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, fade);
  }
}

/** Plays one looping piece at a time, and stings over it. Notes are made just before they sound. */
export class Band {
  private readonly master: GainNode;
  private readonly underSpeech: GainNode;
  private readonly underSting: GainNode;
  /** Where each tune was left, so that a long evening does not hear its first bars over and over. */
  private readonly bookmarks = new Map<Tune, number>();
  private loop?: Take;
  private lastSting?: Take;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(readonly context: BaseAudioContext) {
    this.master = new GainNode(context, { gain: 0 });
    this.underSpeech = new GainNode(context);
    this.underSting = new GainNode(context);
    this.underSting.connect(this.underSpeech).connect(this.master).connect(context.destination);
    this.master.connect(room(context)).connect(context.destination);
  }

  /** A gain, from 0 to 1. */
  set volume(gain: number) {
    this.master.gain.setTargetAtTime(gain, this.context.currentTime, 0.015);
  }

  set speaking(speaking: boolean) {
    const gain = speaking ? UNDER_SPEECH : 1;
    this.underSpeech.gain.setTargetAtTime(gain, this.context.currentTime, speaking ? 0.08 : 0.5);
  }

  /** Fades to this piece, or to silence. */
  play(piece: MusicPiece | null): void {
    const { loop, context } = this;
    if (piece === (loop?.piece ?? null)) return;
    if (loop) this.bookmarks.set(loop.piece.tune, loop.section);
    loop?.fadeOut(FADE);
    this.loop = undefined;
    if (!piece) return;
    const from = this.bookmarks.get(piece.tune) ?? 0;
    this.loop = new Take(this.underSting, piece, context.currentTime + HANDOVER, from);
    this.keepPlaying();
  }

  /** Plays a piece once. The loop, which is in other chords, gives way until it ends. */
  sting(piece: MusicPiece): void {
    const now = this.context.currentTime;
    const bars = piece.tune.length;
    this.lastSting?.fadeOut(0.03);
    this.lastSting = new Take(this.underSpeech, piece, now + UPBEAT, 0, bars);
    this.underSting.gain
      .cancelScheduledValues(now)
      .setTargetAtTime(0, now, 0.03)
      .setTargetAtTime(1, now + bars * secondsPerBar(piece), 2 * FADE);
    this.keepPlaying();
  }

  stop(): void {
    this.play(null);
    this.lastSting?.fadeOut(FADE);
    this.lastSting = undefined;
    clearTimeout(this.timer);
  }

  private keepPlaying(): void {
    clearTimeout(this.timer);
    try {
      this.loop?.scheduleAhead();
      this.lastSting?.scheduleAhead();
    } catch {
      // Nobody is there to catch what a timer throws, and the game is better silent than broken.
      this.loop = this.lastSting = undefined;
    }
    if (this.loop || this.lastSting?.finished === false)
      this.timer = setTimeout(() => this.keepPlaying(), TICK);
  }
}

/** The echo of a small, soft studio: a short burst of dull noise, dying away. */
function room(context: BaseAudioContext): ConvolverNode {
  const { sampleRate } = context;
  const noise = noiseOf(context).getChannelData(0);
  const buffer = context.createBuffer(1, Math.round(0.7 * sampleRate), sampleRate);
  const echo = buffer.getChannelData(0);
  const smoothing = 1 - Math.exp((-2 * Math.PI * 2500) / sampleRate);
  // Scaled so that the echo is as loud at any sample rate.
  const level = 1.7 / Math.sqrt(sampleRate);
  for (let index = Math.round(0.02 * sampleRate), dull = 0; index < echo.length; index++) {
    dull += smoothing * (noise[index] - dull);
    echo[index] = level * dull * Math.exp((-7 * index) / echo.length);
  }
  return new ConvolverNode(context, { disableNormalization: true, buffer });
}
