import { EnvironmentInjector, computed, createEnvironmentInjector } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import * as v from 'valibot';
import { MemoryStorage } from '../../../testing/memory-storage';
import { BROWSER_STORAGE, LocalStorageService } from './local-storage.service';
import { StoredFormat, listOf } from './stored-format';
const LIST: StoredFormat<string[]> = {
  name: 'list',
  version: 3,
  // Version 1 was one string, and version 2 a list of numbers.
  migrations: {
    1: v.pipe(
      v.string(),
      v.transform((text) => text.split(',').map(Number)),
    ),
    2: listOf(
      v.pipe(
        v.number(),
        v.transform((number) => `#${number}`),
      ),
    ),
  },
  schema: listOf(v.string()),
  initial: [],
};

describe('LocalStorageService', () => {
  let storage: MemoryStorage;
  const openTab = () =>
    createEnvironmentInjector(
      [LocalStorageService, { provide: BROWSER_STORAGE, useValue: () => storage }],
      TestBed.inject(EnvironmentInjector),
    ).get(LocalStorageService);
  const adding = (item: string) => (list: string[]) => [...list, item];
  const storedText = () => storage.getItem('concentration.list');

  beforeEach(() => (storage = new MemoryStorage()));

  it('keeps what another tab wrote in the meantime', () => {
    const [one, other] = [openTab(), openTab()];
    one.update(LIST, adding('a'));
    other.update(LIST, adding('b'));
    one.update(LIST, adding('c'));
    expect(storage.data('list')).toEqual(['a', 'b', 'c']);
    expect(one.trouble()).toBeNull();
  });

  it('follows its own changes and another tab’s, as a signal', () => {
    const [one, other] = [openTab(), openTab()];
    const followed = computed(() => one.read(LIST));
    expect(followed()).toEqual([]);
    one.update(LIST, adding('a'));
    expect(followed()).toEqual(['a']);
    other.update(LIST, adding('b'));
    window.dispatchEvent(new StorageEvent('storage'));
    expect(followed()).toEqual(['a', 'b']);
  });

  it('migrates through every version, and rewrites nothing until there is a change', () => {
    storage.put('list', '1,2', 1);
    const tab = openTab();
    expect(tab.read(LIST)).toEqual(['#1', '#2']);
    expect(storage.data('list')).toBe('1,2');
    tab.update(LIST, adding('a'));
    expect(storedText()).toBe('{"version":3,"data":["#1","#2","a"]}');
  });

  for (const [version, data, read] of [
    [3, ['a', { bad: 1 }, 'b'], ['a', 'b']],
    [2, [1, { bad: 1 }, 2], ['#1', '#2']],
  ] as const) {
    it(`loses only the damaged entry of version ${version}, keeps it, and says so once`, () => {
      storage.put('list', data, version);
      const tab = openTab();
      expect(tab.update(LIST, adding('c'))).toEqual([...read, 'c']);
      expect(tab.trouble()).toBe('set-aside');
      const later = openTab();
      later.update(LIST, adding('d'));
      expect(later.trouble()).toBeNull();
      expect(JSON.parse(storedText()!).setAside).toEqual([{ bad: 1 }]);
    });
  }

  for (const [text, trouble] of [
    ['{not json', 'damaged'],
    ['null', 'damaged'],
    ['{"version":3,"data":7}', 'damaged'],
    ['{"version":0,"data":["a"]}', 'damaged'],
    ['{"version":4,"data":["a"]}', 'newer'],
  ] as const) {
    it(`works from memory and leaves ${text} as it is`, () => {
      storage.setItem('concentration.list', text);
      const tab = openTab();
      tab.update(LIST, adding('x'));
      expect(tab.commit(LIST, adding('y'))).toBe('in-memory');
      expect(tab.read(LIST)).toEqual(['x', 'y']);
      expect(tab.trouble()).toBe(trouble);
      expect(storedText()).toBe(text);
    });
  }

  it('holds a change while storage is full, then adds it to what another tab has stored', () => {
    const [tab, other] = [openTab(), openTab()];
    storage.full = true;
    tab.update(LIST, adding('held'));
    expect(tab.read(LIST)).toEqual(['held']);
    expect(tab.trouble()).toBe('full');
    storage.full = false;
    other.update(LIST, adding('theirs'));
    tab.update(LIST, adding('later'));
    expect(storage.data('list')).toEqual(['theirs', 'held', 'later']);
  });

  it('refuses a commit that has no room, and then saves one that has', () => {
    const tab = openTab();
    storage.full = true;
    expect(tab.commit(LIST, adding('large'))).toBe('full');
    storage.full = false;
    expect(tab.commit(LIST, adding('small'))).toBe('saved');
    expect(storage.data('list')).toEqual(['small']);
  });
});
