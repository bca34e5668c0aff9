import sample from '../../../testing/stored/backup-1.json';
import { Studio } from '../../../testing/studio';
import { Table } from '../../../testing/table';

const ADVICE = 'Export a backup to keep them';

describe('persistent storage', () => {
  const studio = Studio.forEachSpec();
  let persist: jasmine.Spy;
  const loadWith = (name: 'packs' | 'daily', url: string, ready: () => unknown) => {
    studio.storage.put(name, sample.stored[name].data);
    return studio.load(url, ready);
  };

  beforeEach(() => {
    spyOn(navigator.storage, 'persisted').and.resolveTo(false);
    persist = spyOn(navigator.storage, 'persist').and.resolveTo(false);
  });

  it('is not asked for on a first look', async () => {
    await studio.load('/');
    for (const url of ['/workshop', '/workshop/packs', '/records']) await studio.go(url);
    expect(persist).not.toHaveBeenCalled();
    expect(studio.text).not.toContain(ADVICE);
  });

  it('is asked for when a game ends, and not during it', async () => {
    const table = new Table(studio);
    await table.sit();
    table.play(1, 3);
    await studio.until(() => true);
    expect(persist).not.toHaveBeenCalled();
    await table.giveUp();
    studio.settle();
    await studio.until(() => persist.calls.any());
    expect(persist).toHaveBeenCalledTimes(1);
  });

  it('is asked for when a pack is stored, once a visit', async () => {
    await studio.load('/workshop/packs');
    studio.press('New pack');
    await studio.until(() => studio.button('Save prizes'));
    expect(persist).toHaveBeenCalledTimes(1);
    studio.press('Save prizes');
    await studio.go('/records');
    expect(persist).toHaveBeenCalledTimes(1);
  });

  for (const [name, url] of [
    ['packs', '/workshop/packs'],
    ['packs', '/records'],
    ['daily', '/records'],
  ] as const) {
    it(`when refused, brings advice at ${url} for someone with stored ${name}`, async () => {
      await loadWith(name, url, () => persist.calls.any());
      expect(studio.text).toContain(ADVICE);
    });
  }

  it('when missing, brings the same advice', async () => {
    spyOnProperty(navigator, 'storage').and.returnValue(undefined as unknown as StorageManager);
    await loadWith('packs', '/records', () => studio.all('details').length);
    expect(studio.text).toContain(ADVICE);
  });

  it('when granted, brings none', async () => {
    persist.and.resolveTo(true);
    await loadWith('packs', '/records', () => persist.calls.any());
    expect(studio.text).not.toContain(ADVICE);
  });
});
