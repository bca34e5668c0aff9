import { EchoLevel, PADS, Pad, newEchoGame } from '../../engine/side-games/echo';
import { synthesise } from '../shared/sound/cues';
import { Beat } from '../shared/timeline';
import { STILL, EchoScene, losingFlourish, playback, startFlourish, tone } from './beats';

describe('Echo tones', () => {
  const RATE = 44100;
  const pitches = { green: 329.628, red: 440, yellow: 554.365, blue: 659.255 };

  for (const pad of PADS) {
    it(`sounds ${pad} at ${pitches[pad]} Hz for 0.6 s`, async () => {
      const context = new OfflineAudioContext(1, RATE, RATE);
      synthesise(context, tone(pad), 1);
      const samples = (await context.startRendering()).getChannelData(0);
      const rises: number[] = [];
      let lastHeard = 0;
      samples.forEach((sample, index) => {
        if (Math.abs(sample) > 0.0005) lastHeard = index;
        const before = samples[index - 1];
        const steady = index > RATE * 0.05 && index < RATE * 0.5;
        if (steady && before < 0 && sample >= 0) rises.push(index - sample / (sample - before));
      });
      const pitch = (RATE * (rises.length - 1)) / (rises.at(-1)! - rises[0]);
      expect(pitch).toBeCloseTo(pitches[pad], 2);
      expect(lastHeard / RATE).toBeCloseTo(0.6, 2);
    });
  }
});

describe('Echo beats', () => {
  /** The milliseconds at which any pad brightens. */
  function flashes(beats: Beat<EchoScene>[]) {
    const bright = ({ lit, glinting }: EchoScene) => (lit ? [lit, ...glinting] : glinting);
    const times: number[] = [];
    let [scene, now] = [STILL, 0];
    for (const { show, hold = 0 } of beats) {
      const before = bright(scene);
      scene = { ...scene, ...show?.(scene) };
      if (bright(scene).some((pad) => !before.includes(pad))) times.push(now);
      now += hold;
    }
    return times;
  }
  const sequence = Array<Pad>(9).fill('red');
  const lights = (level: EchoLevel) => playback({ ...newEchoGame(level, '1'), sequence }, 'quick');

  it('never flashes more than three times a second, even back to back', () => {
    const times = flashes([
      ...startFlourish(),
      ...lights('easy'),
      ...losingFlourish(),
      ...startFlourish(),
    ]);
    expect(times).toHaveSize(4 + 9 + 2 + 4);
    times.slice(3).forEach((time, index) => expect(time - times[index]).toBeGreaterThan(1000));
  });

  it('goes dark between two lights of one pad', () => {
    const dark = lights('easy').filter(({ show }) => show?.(STILL).lit === null);
    expect(dark).toHaveSize(9);
    for (const { hold } of dark.slice(0, -1)) expect(hold).toBeGreaterThanOrEqual(140);
  });

  it('hurries the start of a long sequence on easy alone', () => {
    const holds = (level: EchoLevel) =>
      lights(level)
        .filter(({ sound }) => sound)
        .map(({ hold }) => hold);
    expect(holds('easy')).toEqual([260, 260, 260, 260, 260, 600, 600, 600, 600]);
    expect(holds('medium')).toEqual(Array(9).fill(600));
  });
});
