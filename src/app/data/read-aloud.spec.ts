import { computed } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { LOCAL_VOICE, REMOTE_VOICE, fakeSpeech } from '../../testing/speech';
import { MemoryStorage } from '../../testing/memory-storage';
import { ReadAloud } from './read-aloud';
import { SettingsService } from './settings.service';
import { BROWSER_STORAGE } from './storage/local-storage.service';

const PAIR = [{ text: '貓', language: 'zh-Hant' }, { text: 'cat' }];
const voice = (lang: string, name = lang) => ({ ...LOCAL_VOICE, lang, name });

describe('reading aloud', () => {
  let speech: ReturnType<typeof fakeSpeech>;
  let reader: ReadAloud;

  const heard = () => speech.queue.map((line) => `${line.voice?.name}: ${line.text}`);

  beforeEach(() => {
    speech = fakeSpeech([]);
    const storage = new MemoryStorage();
    TestBed.configureTestingModule({
      providers: [{ provide: BROWSER_STORAGE, useValue: () => storage }],
    });
    reader = TestBed.runInInjectionContext(() => new ReadAloud());
  });

  it('says each part in a voice of its language, with the announcer off', () => {
    speech.setVoices([voice('zh-HK'), voice('zh_CN'), voice('zh_TW'), voice('en-GB')]);
    reader.read(PAIR);
    expect(heard()).toEqual(['zh_TW: 貓', 'en-GB: cat']);
  });

  it('leaves out a part that has only a remote voice, or one of another language', () => {
    speech.setVoices([{ ...REMOTE_VOICE, lang: 'zh-TW' }, voice('zh-HK'), voice('en-GB')]);
    reader.read(PAIR);
    expect(heard()).toEqual(['en-GB: cat']);
  });

  it('passes over a joke voice, and knows an older code', () => {
    speech.setVoices([voice('he-IL', 'Grandpa (Hebrew)'), voice('iw-IL')]);
    reader.read([{ text: 'ספר', language: 'he' }]);
    expect(heard()).toEqual(['iw-IL: ספר']);
  });

  it('starts again at a second press', () => {
    speech.setVoices([voice('en-GB')]);
    reader.read(PAIR);
    reader.read(PAIR);
    expect(heard()).toEqual(['en-GB: cat']);
  });

  it('can read once a voice has arrived', () => {
    const canRead = computed(() => reader.canRead(PAIR));
    expect(canRead()).toBeFalse();
    speech.setVoices([voice('zh-CN')]);
    expect(canRead()).toBeTrue();
  });

  it('cannot read another script in an English voice', () => {
    speech.setVoices([voice('en-GB')]);
    expect(reader.canRead([{ text: 'كتاب' }])).toBeFalse();
  });

  it('cannot read while sound is off', () => {
    speech.setVoices([voice('en-GB')]);
    TestBed.inject(SettingsService).change({ sound: false });
    expect(reader.canRead(PAIR)).toBeFalse();
  });
});
