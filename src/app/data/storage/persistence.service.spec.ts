import sample from '../../../testing/stored/backup-1.json';
import { TestApp } from '../../../testing/test-app';
import { TestWall } from '../../../testing/test-wall';

const ADVICE = 'Export a backup to keep them';

describe('persistent storage', () => {
  const app = TestApp.forEachSpec();
  let persist: jasmine.Spy;
  const loadWith = (name: 'packs' | 'daily', url: string, ready: () => unknown) => {
    app.storage.put(name, sample.stored[name].data);
    return app.load(url, ready);
  };

  beforeEach(() => {
    spyOn(navigator.storage, 'persisted').and.resolveTo(false);
    persist = spyOn(navigator.storage, 'persist').and.resolveTo(false);
  });

  it('is not asked for on a first look', async () => {
    await app.load('/');
    for (const url of ['/workshop', '/workshop/packs', '/records']) await app.go(url);
    expect(persist).not.toHaveBeenCalled();
    expect(app.text).not.toContain(ADVICE);
  });

  it('is asked for when a game ends, and not during it', async () => {
    const wall = new TestWall(app);
    await wall.sit();
    wall.play(1, 3);
    await app.until(() => true);
    expect(persist).not.toHaveBeenCalled();
    await wall.giveUp();
    app.settle();
    await app.until(() => persist.calls.any());
    expect(persist).toHaveBeenCalledTimes(1);
  });

  it('is asked for when a pack is stored, once a visit', async () => {
    await app.load('/workshop/packs');
    app.press('New pack');
    await app.until(() => app.button('Save prizes'));
    expect(persist).toHaveBeenCalledTimes(1);
    app.press('Save prizes');
    await app.go('/records');
    expect(persist).toHaveBeenCalledTimes(1);
  });

  for (const [name, url] of [
    ['packs', '/workshop/packs'],
    ['packs', '/records'],
    ['daily', '/records'],
  ] as const) {
    it(`when refused, brings advice at ${url} for someone with stored ${name}`, async () => {
      await loadWith(name, url, () => persist.calls.any());
      expect(app.text).toContain(ADVICE);
    });
  }

  it('when missing, brings the same advice', async () => {
    spyOnProperty(navigator, 'storage').and.returnValue(undefined as unknown as StorageManager);
    await loadWith('packs', '/records', () => app.all('details').length);
    expect(app.text).toContain(ADVICE);
  });

  it('when granted, brings none', async () => {
    persist.and.resolveTo(true);
    await loadWith('packs', '/records', () => persist.calls.any());
    expect(app.text).not.toContain(ADVICE);
  });
});
