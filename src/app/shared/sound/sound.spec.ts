import { TestBed } from '@angular/core/testing';
import { CUES } from './cues';
import { NEW_AUDIO_CONTEXT, SoundService } from './sound.service';
import { Cue, synthesise } from './synth';

const RATE = 22_050;

/** The level of the loudest fifth of a second, in decibels, and the highest sample. */
async function measure(cue: Cue) {
  const context = new OfflineAudioContext(1, RATE * 2, RATE);
  synthesise(context, cue, 1);
  const samples = (await context.startRendering()).getChannelData(0);
  const window = RATE / 5;
  let power = 0;
  for (let start = 0; start + window < samples.length; start += window / 10) {
    const energy = samples.subarray(start, start + window).reduce((total, x) => total + x * x, 0);
    power = Math.max(power, energy / window);
  }
  return {
    level: 10 * Math.log10(power),
    peak: samples.reduce((top, x) => Math.max(top, Math.abs(x)), 0),
  };
}

describe('the cues', () => {
  it('are within 3 dB of each other, and never clip', async () => {
    const measured = await Promise.all(Object.values(CUES).map(measure));
    const levels = measured.map(({ level }) => level);
    expect(Math.max(...levels) - Math.min(...levels))
      .withContext(levels.join())
      .toBeLessThan(3);
    expect(Math.max(...measured.map(({ peak }) => peak))).toBeLessThan(1);
  });
});

describe('SoundService', () => {
  function setUp() {
    const context = new OfflineAudioContext(1, 1, RATE);
    const state = spyOnProperty(context, 'state').and.returnValue('running');
    spyOn(context, 'resume').and.callFake(async () => {
      state.and.returnValue('running');
    });
    spyOn(context, 'suspend').and.callFake(async () => {
      state.and.returnValue('suspended');
    });
    TestBed.configureTestingModule({
      providers: [{ provide: NEW_AUDIO_CONTEXT, useValue: () => context }],
    });
    const sound = TestBed.inject(SoundService);
    sound.volume = 0.7;
    const started = spyOn(OscillatorNode.prototype, 'start').and.callThrough();
    const heard = () => {
      started.calls.reset();
      sound.play(CUES.match);
      return started.calls.any();
    };
    return { sound, context, state, heard };
  }

  it('starts on a gesture, and returns on the next tap after an interruption', () => {
    const { state, heard } = setUp();
    expect(heard()).toBeFalse();
    document.body.click();
    expect(heard()).toBeTrue();
    state.and.returnValue('suspended');
    expect(heard()).toBeFalse();
    document.body.click();
    expect(heard()).toBeTrue();
  });

  it('is silent when sound is off', () => {
    const { heard } = setUp();
    document.body.click();
    TestBed.inject(SoundService).volume = 0;
    expect(heard()).toBeFalse();
  });

  describe('where the browser has an audio session', () => {
    const audioSession = { type: 'auto' };
    beforeEach(() => {
      audioSession.type = 'auto';
      Object.defineProperty(navigator, 'audioSession', { value: audioSession, configurable: true });
    });
    afterEach(() => Reflect.deleteProperty(navigator, 'audioSession'));

    it('asks to be heard through the silent switch before any sound starts', () => {
      setUp();
      expect(audioSession.type).toBe('playback');
    });

    it('leaves the speaker to other apps while sound is off, and comes back', () => {
      const { sound, context, heard } = setUp();
      document.body.click();
      sound.volume = 0;
      document.body.click();
      expect(audioSession.type).toBe('auto');
      expect(context.state).toBe('suspended');
      sound.volume = 0.5;
      document.body.click();
      expect(heard()).toBeTrue();
    });
  });
});
