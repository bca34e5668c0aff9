import { LOCAL_VOICE, REMOTE_VOICE, fakeSpeech } from '../../testing/speech';
import sample from '../../testing/stored/settings-1.json';
import { Studio } from '../../testing/studio';

describe('the options for music and the announcer', () => {
  const studio = Studio.forEachSpec();
  const NO_VOICE = 'no English voice of its own';
  const box = (name: string) =>
    studio
      .all('dialog label')
      .find(({ textContent }) => textContent.trim() === name)
      ?.querySelector('input');
  const switches = () => [box('Music')!, box('Announcer’s voice')!];

  async function open(stored?: object) {
    if (stored) studio.storage.put('settings', stored, 1);
    await studio.load('/');
    studio.press('Options');
    await studio.until(() => box('Music'));
  }

  function toggle(name: string) {
    box(name)!.click();
    studio.wait(0);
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
    expect(studio.storage.data('settings')).toEqual({ ...earlier, music: false });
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
    studio.wait(1000);
    await studio.until(() => speech.queue.length);
    expect(speech.queue.map(({ text }) => text)).toEqual(['Welcome to Riddlewall!']);
  });

  it('say that the device has no voice, until one arrives', async () => {
    const speech = fakeSpeech([REMOTE_VOICE]);
    await open();
    expect(studio.text).toContain(NO_VOICE);
    speech.setVoices([LOCAL_VOICE]);
    studio.wait(0);
    expect(studio.text).not.toContain(NO_VOICE);
  });
});
