import { LOCAL_VOICE, REMOTE_VOICE, fakeSpeech } from '../../testing/speech';
import sample from '../../testing/stored/settings-1.json';
import { TestApp } from '../../testing/test-app';

describe('the options for music and the announcer', () => {
  const app = TestApp.forEachSpec();
  const NO_VOICE = 'no English voice of its own';
  const box = (name: string) =>
    app
      .all('dialog label')
      .find(({ textContent }) => textContent.trim() === name)
      ?.querySelector('input');
  const switches = () => [box('Music')!, box('Announcer’s voice')!];

  async function open(stored?: object) {
    if (stored) app.storage.put('settings', stored, 1);
    await app.load('/');
    app.press('Options');
    await app.until(() => box('Music'));
  }

  function toggle(name: string) {
    box(name)!.click();
    app.wait(0);
  }

  it('start with music on and the announcer off', async () => {
    await open();
    expect(switches().map(({ checked }) => checked)).toEqual([true, false]);
  });

  it('are added to options that were stored without them', async () => {
    const earlier = { look: 'syndicated', twoTone: true, sound: true, volume: 25, pace: 'quick' };
    await open(earlier);
    expect(switches().map(({ checked }) => checked)).toEqual([true, false]);
    toggle('Music');
    expect(app.storage.data('settings')).toEqual({ ...earlier, music: false });
  });

  it('open as they were stored', async () => {
    await open(sample.data);
    expect(switches().map(({ checked }) => checked)).toEqual([false, true]);
  });

  it('are greyed while sound is off', async () => {
    await open();
    toggle('Sound');
    expect(switches().map(({ disabled }) => disabled)).toEqual([true, true]);
  });

  it('let the announcer be heard as it is turned on', async () => {
    const speech = fakeSpeech([LOCAL_VOICE]);
    spyOn(performance, 'now').and.returnValue(0);
    await open();
    toggle('Announcer’s voice');
    app.wait(1000);
    await app.until(() => speech.queue.length);
    expect(speech.queue.map(({ text }) => text)).toEqual(['Welcome to Riddlewall!']);
  });

  it('say that the device has no voice, until one arrives', async () => {
    const speech = fakeSpeech([REMOTE_VOICE]);
    await open();
    expect(app.text).toContain(NO_VOICE);
    speech.setVoices([LOCAL_VOICE]);
    app.wait(0);
    expect(app.text).not.toContain(NO_VOICE);
  });
});
