import { TestBed } from '@angular/core/testing';
import { RATE } from '../../../testing/audio';
import { CUES } from './cues';
import { NEW_AUDIO_CONTEXT, SoundService } from './sound.service';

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

    it('lets other apps play on while it has made no sound', () => {
      setUp();
      document.body.click();
      expect(audioSession.type).toBe('ambient');
    });

    it('asks to be heard through the silent switch once it sounds', () => {
      const { heard } = setUp();
      document.body.click();
      heard();
      expect(audioSession.type).toBe('playback');
    });

    it('leaves the speaker to other apps while sound is off, and comes back', () => {
      const { sound, context, heard } = setUp();
      document.body.click();
      heard();
      sound.volume = 0;
      document.body.click();
      expect(audioSession.type).toBe('ambient');
      expect(context.state).toBe('suspended');
      sound.volume = 0.5;
      document.body.click();
      expect(heard()).toBeTrue();
    });
  });
});
