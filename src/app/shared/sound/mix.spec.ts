import { between, loudness, peak, render, sharpness } from '../../../testing/audio';
import { CROWD_CUES } from './crowd-cues';
import { CUES, synthesise } from './cues';
import { ARRANGEMENTS, Mood } from './music/arrangements';
import { MusicPiece, secondsPerBar } from './music/arranger';
import { Band } from './music/band';
import { INSTRUMENTS, strike } from './music/instruments';

const BOOKS = Object.values(ARRANGEMENTS);
const THEME_MOODS: readonly Mood[] = ['theme', 'podium'];
const BED_MOODS: readonly Mood[] = ['thinking', 'tense', 'race', 'final'];
const THEMES = BOOKS.flatMap((book) => THEME_MOODS.map((mood) => book[mood]));
const BEDS = BOOKS.flatMap((book) => BED_MOODS.map((mood) => book[mood]));
const STINGS = BOOKS.flatMap((book) => Object.values(book)).filter(
  (piece) => ![...THEMES, ...BEDS].includes(piece),
);

/** What the band plays at full volume. Its timer runs in step with the rendering. */
async function record(seconds: number, conduct: (band: Band, second: number) => void) {
  let band!: Band;
  jasmine.clock().install();
  try {
    return await render(
      seconds,
      (context) => {
        band = new Band(context);
        band.volume = 1;
        conduct(band, 0);
      },
      (second) => {
        jasmine.clock().tick(1000);
        conduct(band, second);
      },
    );
  } finally {
    jasmine.clock().uninstall();
  }
}

/** Noise and drum strokes would hide a click. */
const withoutDrums = (piece: MusicPiece): MusicPiece => ({
  ...piece,
  parts: piece.parts.filter(({ role }) => role !== 'drum'),
});

describe('the mix, at full volume', () => {
  const cues: Float32Array[] = [];
  const stings: Float32Array[] = [];
  const themes: Float32Array[] = [];
  const beds: Float32Array[] = [];
  const loudest = (sounds: Float32Array[]) => Math.max(...sounds.map(loudness));
  const quietest = (sounds: Float32Array[]) => Math.min(...sounds.map(loudness));
  const highest = (sounds: Float32Array[]) => Math.max(...sounds.map(peak));

  /** Four bars of each chorus, since they differ in who plays. */
  function sample(piece: MusicPiece) {
    const seconds = piece.choruses * 4 * secondsPerBar(piece);
    const short = { ...piece, tune: piece.tune.slice(0, 4) };
    return record(seconds, (band) => band.play(short));
  }

  beforeAll(async () => {
    for (const cue of Object.values({ ...CUES, ...CROWD_CUES }))
      cues.push(await render(2, (context) => synthesise(context, cue, 1)));
    for (const sting of STINGS)
      stings.push(await record(7, (band, second) => second || band.sting(sting)));
    for (const theme of THEMES) themes.push(await sample(theme));
    for (const bed of BEDS) beds.push(await sample(bed));
  }, 120_000);

  it('has cues and stings within 3 dB of each other', () => {
    const all = [...cues, ...stings];
    expect(loudest(all) - quietest(all))
      .withContext(all.map(loudness).join())
      .toBeLessThan(3);
  });

  it('has the beds at least 9 dB under every cue', () => {
    expect(loudest(beds)).toBeLessThan(quietest(cues) - 9);
  });

  it('has the theme under every cue', () => {
    expect(loudest(themes)).toBeLessThan(quietest(cues));
  });

  it('has no bed too quiet to hear', () => {
    expect(quietest(beds)).toBeGreaterThan(quietest(cues) - 18);
  });

  it('does not clip, even if a cue’s peak lands on the music’s', () => {
    expect(highest(cues) + highest([...stings, ...themes, ...beds])).toBeLessThan(1);
  });

  it('lets every sting die away', () => {
    expect(highest(stings.map((sting) => between(sting, 6.8, 7)))).toBeLessThan(0.001);
  });
});

describe('the band', () => {
  const { theme, thinking, tense, win } = ARRANGEMENTS.classic;

  for (const instrument of INSTRUMENTS) {
    it(`brings a note on the ${instrument} down to silence before stopping it`, async () => {
      const note = { instrument, pitch: 60, at: 0, length: 0.3, level: 1 };
      const sound = await render(3, ({ destination }) => strike(destination, note, 0.1));
      const end = sound.reduce((last, x, index) => (x ? index : last), 0);
      expect(peak(sound.subarray(end - 100))).toBeLessThan(peak(sound) / 200);
    });
  }

  for (const [look, book] of Object.entries(ARRANGEMENTS)) {
    for (const mood of [...THEME_MOODS, ...BED_MOODS]) {
      it(`joins the ${look} ${mood} loop with no click and no gap`, async () => {
        // Its first two bars and its last two, so that the join is the real one.
        const { tune } = book[mood];
        const ends = [...tune.slice(0, 2), ...tune.slice(-2)];
        const piece = { ...withoutDrums(book[mood]), tune: ends };
        const join = 0.6 + 4 * secondsPerBar(piece);
        const sound = await record(join + 1, (band) => band.play(piece));
        expect(sharpness(between(sound, join - 0.1, join + 0.1)))
          .withContext('click')
          .toBeLessThan(1.5 * sharpness(between(sound, 0, join - 0.1)));
        expect(peak(between(sound, join, join + 0.1)))
          .withContext('gap')
          .toBeGreaterThan(peak(sound) / 4);
      });
    }
  }

  it('changes mood without a click', async () => {
    const [before, after] = [thinking, tense].map(withoutDrums);
    const sound = await record(8, (band, second) => band.play(second < 4 ? before : after));
    expect(sharpness(between(sound, 3.9, 4.5))).toBeLessThan(sharpness(between(sound, 0, 3.9)));
  });

  it('fades to silence', async () => {
    const sound = await record(6, (band, second) => band.play(second < 3 ? theme : null));
    expect(peak(between(sound, 3.1, 3.3)))
      .withContext('fading')
      .toBeGreaterThan(0.01);
    expect(peak(between(sound, 5, 6)))
      .withContext('gone')
      .toBeLessThan(0.001);
  });

  it('holds the loop back for a sting, and then brings it in again', async () => {
    const sound = await record(10, (band, second) => {
      band.play(theme);
      if (second === 2) band.sting({ ...win, parts: [] });
    });
    expect(peak(between(sound, 3, 6)))
      .withContext('during')
      .toBeLessThan(0.001);
    expect(peak(between(sound, 8, 10)))
      .withContext('after')
      .toBeGreaterThan(0.05);
  });

  it('takes a tune up again at the section where it left off', async () => {
    const rest = ['C69', '. . . . . . . .'] as const;
    const tune = [...Array.from({ length: 8 }, () => rest), ...theme.tune];
    const piece = { ...theme, tune, tempo: 480, parts: theme.parts.slice(0, 1) };
    const sound = await record(10, (band, second) => band.play(second === 5 ? null : piece));
    expect(peak(between(sound, 7, 9))).toBeGreaterThan(0.03);
  });

  it('drops what a stalled page missed', () => {
    const started = spyOn(OscillatorNode.prototype, 'start').and.callThrough();
    jasmine.clock().withMock(() => {
      const context = new OfflineAudioContext(1, 1, 44_100);
      new Band(context).play(theme);
      started.calls.reset();
      spyOnProperty(context, 'currentTime').and.returnValue(30);
      jasmine.clock().tick(250);
    });
    const starts = started.calls.allArgs().map(([start]) => start!);
    expect(Math.min(...starts)).toBeCloseTo(30.25, 0);
  });
});
