import { Injector } from '@angular/core';
import * as v from 'valibot';
import { MemoryStorage } from '../../../testing/memory-storage';
import { BROWSER_STORAGE, LocalStorageService, StoredFormat } from './local-storage.service';

const LIST: StoredFormat<string[]> = {
  name: 'list',
  version: 1,
  schema: v.array(v.string()),
  initial: [],
};

describe('LocalStorageService', () => {
  let storage: MemoryStorage;
  const openTab = () =>
    Injector.create({
      providers: [LocalStorageService, { provide: BROWSER_STORAGE, useValue: () => storage }],
    }).get(LocalStorageService);
  const add = (tab: LocalStorageService, item: string) =>
    tab.update(LIST, (list) => [...list, item]);

  beforeEach(() => (storage = new MemoryStorage()));

  it('keeps what another tab wrote in the meantime', () => {
    const [one, other] = [openTab(), openTab()];
    add(one, 'a');
    add(other, 'b');
    add(one, 'c');
    expect([storage.data('list'), one.trouble()]).toEqual([['a', 'b', 'c'], null]);
  });

  for (const [text, trouble] of [
    ['{not json', 'damaged'],
    ['null', 'damaged'],
    ['{"version":1,"data":[7]}', 'damaged'],
    ['{"version":2,"data":["a"]}', 'newer'],
  ] as const) {
    it(`works from memory and leaves ${text} as it is`, () => {
      storage.setItem('concentration.list', text);
      const tab = openTab();
      add(tab, 'x');
      expect([tab.read(LIST), tab.trouble()]).toEqual([['x'], trouble]);
      expect(storage.getItem('concentration.list')).toBe(text);
    });
  }

  it('works from memory while storage is full, and saves again once there is room', () => {
    const tab = openTab();
    add(tab, 'a');
    storage.full = true;
    add(tab, 'b');
    expect([tab.read(LIST), storage.data('list'), tab.trouble()]).toEqual([
      ['a', 'b'],
      ['a'],
      'full',
    ]);
    storage.full = false;
    add(tab, 'c');
    expect(storage.data('list')).toEqual(['a', 'b', 'c']);
  });
});
