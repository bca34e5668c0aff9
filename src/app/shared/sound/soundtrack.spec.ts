import {
  EnvironmentInjector,
  createEnvironmentInjector,
  runInInjectionContext,
  signal,
} from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { RATE } from '../../../testing/audio';
import { LOCAL_VOICE, REMOTE_VOICE, fakeSpeech } from '../../../testing/speech';
import { SoundOptions, Soundtrack } from './soundtrack';
import { ARRANGEMENTS, Mood } from './music/arrangements';
import { MusicPiece } from './music/arranger';
import { Band } from './music/band';
import { FETCH_SOUNDTRACK, NEW_AUDIO_CONTEXT, SoundService, playMusic } from './sound.service';

const { classic, syndicated } = ARRANGEMENTS;

describe('music and speech', () => {
  let sound: SoundService;
  let playing: MusicPiece | null;
  let stings: jasmine.Spy<Band['sting']>;
  let fetchSoundtrack: jasmine.Spy<() => Promise<Soundtrack>>;
  let setState: (state: AudioContextState) => void;
  let resume: jasmine.Spy;
  let speech: ReturnType<typeof fakeSpeech>;

  async function settle() {
    TestBed.tick();
    await new Promise((resolve) => setTimeout(resolve));
  }

  async function tap() {
    document.body.click();
    await settle();
  }

  async function choose(options: Partial<SoundOptions>) {
    sound.options = { look: 'classic', music: true, announcer: false, ...options };
    await settle();
  }

  /** Stands for a component that asks for music. */
  function openPage(mood: () => Mood | null) {
    const page = createEnvironmentInjector([], TestBed.inject(EnvironmentInjector));
    runInInjectionContext(page, () => playMusic(mood));
    return page;
  }

  function hideTab() {
    const hidden = spyOnProperty(document, 'hidden').and.returnValue(true);
    document.dispatchEvent(new Event('visibilitychange'));
    return () => {
      hidden.and.returnValue(false);
      document.dispatchEvent(new Event('visibilitychange'));
    };
  }

  beforeEach(async () => {
    const context = new OfflineAudioContext(1, 1, RATE);
    const state = spyOnProperty(context, 'state').and.returnValue('suspended');
    setState = (next) => {
      state.and.returnValue(next);
      context.dispatchEvent(new Event('statechange'));
    };
    resume = spyOn(context, 'resume').and.callFake(async () => setState('running'));
    spyOn(context, 'suspend').and.callFake(async () => setState('suspended'));
    playing = null;
    spyOn(Band.prototype, 'play').and.callFake((piece) => (playing = piece));
    stings = spyOn(Band.prototype, 'sting');
    speech = fakeSpeech([REMOTE_VOICE, LOCAL_VOICE]);
    fetchSoundtrack = jasmine.createSpy().and.callFake(async () => new Soundtrack());
    TestBed.configureTestingModule({
      providers: [
        { provide: NEW_AUDIO_CONTEXT, useValue: () => context },
        { provide: FETCH_SOUNDTRACK, useValue: fetchSoundtrack },
      ],
    });
    sound = TestBed.inject(SoundService);
    sound.volume = 0.7;
    await choose({});
  });

  describe('are fetched', () => {
    it('not before a gesture', async () => {
      openPage(() => 'theme');
      sound.sting('opening');
      await settle();
      expect(fetchSoundtrack).not.toHaveBeenCalled();
    });

    it('not while both are off', async () => {
      await choose({ music: false });
      await tap();
      expect(fetchSoundtrack).not.toHaveBeenCalled();
    });

    it('once', async () => {
      await tap();
      await tap();
      expect(fetchSoundtrack).toHaveBeenCalledTimes(1);
    });

    it('again at the next gesture, if that failed', async () => {
      openPage(() => 'theme');
      fetchSoundtrack.and.rejectWith(new Error('Offline'));
      await tap();
      fetchSoundtrack.and.callFake(async () => new Soundtrack());
      await tap();
      expect(playing).toBe(classic.theme);
    });
  });

  describe('the music', () => {
    const mood = signal<Mood | null>(null);
    let page: EnvironmentInjector;

    beforeEach(async () => {
      mood.set('thinking');
      page = openPage(mood);
      await tap();
    });

    it('follows the mood', async () => {
      expect(playing).toBe(classic.thinking);
      mood.set('tense');
      await settle();
      expect(playing).toBe(classic.tense);
      mood.set(null);
      await settle();
      expect(playing).toBeNull();
    });

    it('follows the look', async () => {
      await choose({ look: 'syndicated' });
      expect(playing).toBe(syndicated.thinking);
    });

    it('stops when its component goes', async () => {
      page.destroy();
      await settle();
      expect(playing).toBeNull();
    });

    it('gives way to a newer component, for as long as that lasts', async () => {
      const inner = openPage(() => 'tense');
      await settle();
      expect(playing).toBe(classic.tense);
      inner.destroy();
      await settle();
      expect(playing).toBe(classic.thinking);
    });

    it('stops while the tab is hidden', () => {
      const show = hideTab();
      expect(playing).toBeNull();
      show();
      expect(playing).toBe(classic.thinking);
    });

    it('stops with its own switch', async () => {
      await choose({ music: false });
      expect(playing).toBeNull();
    });

    it('stops with the sound, and returns with it', async () => {
      sound.volume = 0;
      await settle();
      expect(playing).toBeNull();
      sound.volume = 0.5;
      await settle();
      expect(playing).toBe(classic.thinking);
    });

    it('returns on the next tap after an interruption', async () => {
      setState('suspended');
      expect(playing).toBeNull();
      await tap();
      expect(playing).toBe(classic.thinking);
    });
  });

  describe('a sting', () => {
    it('asked for by the very first gesture waits for the audio to start', async () => {
      resume.and.resolveTo();
      spyOn(performance, 'now').and.returnValue(0);
      document.body.click();
      sound.sting('opening');
      await settle();
      setState('running');
      expect(stings).toHaveBeenCalledOnceWith(classic.opening);
    });

    it('is dropped if the download made it late', async () => {
      const now = spyOn(performance, 'now').and.returnValue(0);
      document.body.click();
      sound.sting('opening');
      now.and.returnValue(3000);
      await settle();
      expect(stings).not.toHaveBeenCalled();
    });

    it('is declined when music is off', async () => {
      await tap();
      await choose({ music: false });
      expect(sound.sting('win')).toBeFalse();
      await settle();
      expect(stings).not.toHaveBeenCalled();
    });
  });

  describe('the announcer', () => {
    async function say(text: string) {
      sound.say(text);
      await settle();
    }

    beforeEach(async () => {
      await tap();
      await choose({ announcer: true });
    });

    it('speaks in a local voice, at the chosen volume', async () => {
      await say('A kayak!');
      expect(speech.queue).toEqual([
        jasmine.objectContaining({ text: 'A kayak!', voice: LOCAL_VOICE, volume: 0.7 }),
      ]);
    });

    it('cuts a stale line off', async () => {
      await say('A kayak!');
      await say('A banjo!');
      expect(speech.queue.map(({ text }) => text)).toEqual(['A banjo!']);
    });

    it('has the music turned down while it speaks', async () => {
      const speaking = spyOnProperty(Band.prototype, 'speaking', 'set');
      await say('A kayak!');
      speech.queue[0].onstart?.({} as SpeechSynthesisEvent);
      speech.queue[0].onend?.({} as SpeechSynthesisEvent);
      expect(speaking.calls.allArgs().flat()).toEqual([true, false]);
    });

    it('keeps the music down until the last of several parts is said', async () => {
      speech.setVoices([LOCAL_VOICE, { ...LOCAL_VOICE, lang: 'es-MX' }]);
      const speaking = spyOnProperty(Band.prototype, 'speaking', 'set');
      sound.say([{ text: 'el perro', language: 'es' }, { text: 'the dog' }]);
      await settle();
      speech.queue[0].onstart?.({} as SpeechSynthesisEvent);
      speech.queue[0].onend?.({} as SpeechSynthesisEvent);
      expect(speaking.calls.allArgs().flat()).toEqual([true]);
      speech.queue[1].onend?.({} as SpeechSynthesisEvent);
      expect(speaking.calls.allArgs().flat()).toEqual([true, false]);
    });

    const silencers: Record<string, () => unknown> = {
      'it is turned off': () => choose({ announcer: false }),
      'sound is turned off': () => (sound.volume = 0),
      'the tab is hidden': hideTab,
    };
    for (const [when, silence] of Object.entries(silencers)) {
      it(`stops, and says no more, when ${when}`, async () => {
        await say('A kayak!');
        await silence();
        await settle();
        expect(speech.queue).toEqual([]);
        await say('A banjo!');
        expect(speech.queue).toEqual([]);
      });
    }

    it('stops when the player goes to another page of the game', async () => {
      const page = openPage(() => null);
      await say('A kayak!');
      page.destroy();
      await settle();
      expect(speech.queue).toEqual([]);
    });

    it('stops when the player leaves the site', async () => {
      await say('A kayak!');
      window.dispatchEvent(new Event('pagehide'));
      expect(speech.queue).toEqual([]);
    });

    it('keeps quiet rather than use a remote voice or another language', async () => {
      speech.setVoices([REMOTE_VOICE, { ...LOCAL_VOICE, lang: 'de-DE' }]);
      await say('A kayak!');
      expect(speech.queue).toEqual([]);
    });
  });
});
