import {
  Injectable,
  InjectionToken,
  Signal,
  WritableSignal,
  computed,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent, merge } from 'rxjs';
import { range } from '../../../engine/numbers';
import { PersistenceService } from './persistence.service';
import { Contents, StoredFormat, envelopeOf, openStored, parseJson } from './stored-format';

export type StorageTrouble = 'blocked' | 'full' | 'damaged' | 'newer' | 'set-aside';

/** It may be run again on what another tab has stored since, so it must do nothing else. */
export type StoredChange<T> = (stored: T) => T;

/** `in-memory` lasts until the page closes. `full` has changed nothing. */
export type Commitment = 'saved' | 'in-memory' | 'full';

/** A function, because merely reading `localStorage` can throw. */
export const BROWSER_STORAGE = new InjectionToken<() => Storage>('storage', {
  factory: () => () => localStorage,
});

export const KEY_PREFIX = 'concentration.';

/** What this tab knows of one key. */
interface Reading<T> extends Contents<T> {
  /** As it stood in storage: null if absent, undefined if storage is blocked. */
  readonly text: string | null | undefined;
  /** Text that could not be read is never overwritten. */
  readonly writable: boolean;
  /** Changes that could not be written. `value` includes them. */
  readonly unsaved: readonly StoredChange<T>[];
}

/** Versioned, validated storage that falls back to memory. */
@Injectable({ providedIn: 'root' })
export class LocalStorageService {
  private readonly storage = inject(BROWSER_STORAGE);
  private readonly persistence = inject(PersistenceService);
  private readonly readings = new Map<string, Reading<unknown>>();
  private readonly revisions = new Map<string, WritableSignal<number>>();
  private readonly latestTrouble = signal<StorageTrouble | null>(null);
  private readonly timesErased = signal(0);

  readonly trouble = this.latestTrouble.asReadonly();
  /** Changes when everything is erased, so that whatever could be undone is dropped too. */
  readonly erasures = this.timesErased.asReadonly();

  constructor() {
    // A page that comes back from the browser's history has missed other tabs' events.
    merge(fromEvent(window, 'storage'), fromEvent(window, 'pageshow'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => [...this.revisions.keys()].forEach((name) => this.announce(name)));
  }

  /** What is stored now. It is a signal read: a change by this tab or another is followed. */
  read<T>(format: StoredFormat<T>): T {
    this.revision(format.name)();
    return this.reading(format).value;
  }

  /** Changes what is stored now. What cannot be written is held, and tried again with the next. */
  update<T>(format: StoredFormat<T>, change: StoredChange<T>): T {
    if (this.write(format, change, true) === 'full') this.report('full');
    return this.reading(format).value;
  }

  /** For something that a person is told is saved: with no room for it, nothing changes. */
  commit<T>(format: StoredFormat<T>, change: StoredChange<T>): Commitment {
    return this.write(format, change, false);
  }

  /** What is stored now, with the entries that were set aside. */
  contents<T>(format: StoredFormat<T>): Contents<T> {
    const { value, setAside } = this.reading(format);
    return { value, setAside };
  }

  /** Replaces all of these or, if one has no room, none. False if none. */
  replaceAll(replacements: ReadonlyMap<StoredFormat<unknown>, Contents>): boolean {
    const replaced: [name: string, text: Reading<unknown>['text']][] = [];
    for (const [format, { value, setAside }] of replacements) {
      const { text, writable } = this.reading(format);
      const envelope = envelopeOf(format, value, setAside);
      if (!writable || !this.setText(format.name, JSON.stringify(envelope))) {
        // Backwards, so that each step returns to a state that is known to fit.
        for (const [name, old] of replaced.reverse()) this.restoreText(name, old);
        return false;
      }
      replaced.push([format.name, text]);
    }
    this.forget(replaced.map(([name]) => name));
    if ([...replacements.keys()].some((format) => format.asksToPersist)) this.persistence.request();
    return true;
  }

  /** The raw text under each of the game's own names, or null if storage is blocked. */
  texts(): Map<string, string> | null {
    try {
      const storage = this.storage();
      return new Map(
        range(storage.length)
          .map((index) => storage.key(index) ?? '')
          .filter((key) => key.startsWith(KEY_PREFIX))
          .map((key) => [key.slice(KEY_PREFIX.length), storage.getItem(key) ?? '']),
      );
    } catch {
      return null;
    }
  }

  /** The formats that hold anything, in storage or in memory. */
  namesInUse(): string[] {
    const held = [...this.readings].flatMap(([name, { unsaved }]) => (unsaved.length ? name : []));
    return [...new Set([...held, ...(this.texts()?.keys() ?? [])])];
  }

  erase(name: string): void {
    this.storage().removeItem(KEY_PREFIX + name);
  }

  /** Removes all of the game's own keys, readable or not, and no other. */
  eraseAll(): void {
    for (const name of this.texts()?.keys() ?? []) this.erase(name);
    this.forget([...this.readings.keys()]);
    this.timesErased.update((count) => count + 1);
  }

  private write<T>(
    format: StoredFormat<T>,
    change: StoredChange<T>,
    holdIfFull: boolean,
  ): Commitment {
    const before = this.reading(format);
    const value = change(before.value);
    if (value === before.value && before.writable && !before.unsaved.length) return 'saved';
    const text = JSON.stringify(envelopeOf(format, value, before.setAside));
    const saved = before.writable && this.setText(format.name, text);
    const outcome = saved ? 'saved' : before.writable ? 'full' : 'in-memory';
    if (outcome === 'full' && !holdIfFull) return outcome;
    const progress = saved ? { text, unsaved: [] } : { unsaved: [...before.unsaved, change] };
    this.readings.set(format.name, { ...before, ...progress, value } as Reading<unknown>);
    this.announce(format.name);
    if (saved && format.asksToPersist) this.persistence.request();
    return outcome;
  }

  private reading<T>(format: StoredFormat<T>): Reading<T> {
    const text = this.getText(format.name);
    const known = this.readings.get(format.name) as Reading<T> | undefined;
    if (known && known.text === text) return known;
    const stored = this.open(format, text);
    const unsaved = known?.unsaved ?? [];
    const value = unsaved.reduce((held, change) => change(held), stored.value);
    const reading = { ...stored, text, unsaved, value };
    this.readings.set(format.name, reading as Reading<unknown>);
    return reading;
  }

  private open<T>(
    format: StoredFormat<T>,
    text: Reading<T>['text'],
  ): Omit<Reading<T>, 'text' | 'unsaved'> {
    const empty = { value: format.initial, setAside: [] };
    if (text === null) return { ...empty, writable: true };
    const opened =
      text === undefined ? { trouble: 'blocked' as const } : openStored(format, parseJson(text));
    if ('trouble' in opened) {
      this.report(opened.trouble);
      return { ...empty, writable: false };
    }
    if (opened.foundDamage) this.report('set-aside');
    return { value: opened.value, setAside: opened.setAside, writable: true };
  }

  /** As it stands in storage: null if absent, undefined if storage is blocked. */
  getText(name: string): string | null | undefined {
    try {
      return this.storage().getItem(KEY_PREFIX + name);
    } catch {
      return undefined;
    }
  }

  private setText(name: string, text: string): boolean {
    try {
      this.storage().setItem(KEY_PREFIX + name, text);
      return true;
    } catch {
      return false;
    }
  }

  private restoreText(name: string, text: Reading<unknown>['text']): void {
    if (typeof text === 'string') this.setText(name, text);
    else this.erase(name);
  }

  /** Drops what is held in memory for names whose stored text was replaced or erased. */
  private forget(names: readonly string[]): void {
    for (const name of names) {
      this.readings.delete(name);
      this.announce(name);
    }
    if ([...this.readings.values()].every(({ writable, unsaved }) => writable && !unsaved.length))
      this.report(null);
  }

  private revision(name: string): WritableSignal<number> {
    const revision = this.revisions.get(name) ?? signal(0);
    this.revisions.set(name, revision);
    return revision;
  }

  private announce(name: string): void {
    this.revision(name).update((count) => count + 1);
  }

  private report(trouble: StorageTrouble | null): void {
    // A read may happen while a signal is being computed, when no other may be set.
    untracked(() => this.latestTrouble.set(trouble));
  }
}

/** One format, as a signal with the two ways to change it. */
export interface Store<T> {
  readonly value: Signal<T>;
  update(change: StoredChange<T>): void;
  commit(change: StoredChange<T>): Commitment;
}

export function injectStore<T>(format: StoredFormat<T>): Store<T> {
  const storage = inject(LocalStorageService);
  return {
    value: computed(() => storage.read(format)),
    update: (change) => void storage.update(format, change),
    commit: (change) => storage.commit(format, change),
  };
}
