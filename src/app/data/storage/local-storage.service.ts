import { Injectable, InjectionToken, inject, signal, untracked } from '@angular/core';
import { GenericSchema, safeParse } from 'valibot';

/** One kind of stored thing. It is kept as `{ version, data }` under `concentration.<name>`. */
export interface StoredFormat<T> {
  readonly name: string;
  readonly version: number;
  readonly schema: GenericSchema<unknown, T>;
  readonly initial: T;
}

export type StorageTrouble = 'blocked' | 'full' | 'damaged' | 'newer';

/** A function, because merely reading `localStorage` can throw. */
export const BROWSER_STORAGE = new InjectionToken<() => Storage>('storage', {
  factory: () => () => localStorage,
});

export const KEY_PREFIX = 'concentration.';

@Injectable({ providedIn: 'root' })
export class LocalStorageService {
  private readonly storage = inject(BROWSER_STORAGE);
  /** Values that could not be stored, by name. */
  private readonly memory = new Map<string, unknown>();
  /** Names whose stored text must be left as it is, because it could not be read. */
  private readonly unreadable = new Set<string>();
  private readonly latestTrouble = signal<StorageTrouble | null>(null);

  readonly trouble = this.latestTrouble.asReadonly();

  read<T>(format: StoredFormat<T>): T {
    if (this.memory.has(format.name)) return this.memory.get(format.name) as T;
    let text: string | null;
    try {
      text = this.storage().getItem(KEY_PREFIX + format.name);
    } catch {
      return this.leaveAlone(format, 'blocked');
    }
    if (text === null) return format.initial;
    const opened = openStored(format, parseJson(text));
    return 'value' in opened ? opened.value : this.leaveAlone(format, opened.trouble);
  }

  /** Reads afresh before it writes, so that another tab's changes are kept. */
  update<T>(format: StoredFormat<T>, change: (stored: T) => T): T {
    const data = change(this.read(format));
    this.memory.set(format.name, data);
    if (this.unreadable.has(format.name)) return data;
    try {
      const text = JSON.stringify({ version: format.version, data });
      this.storage().setItem(KEY_PREFIX + format.name, text);
      this.memory.delete(format.name);
    } catch {
      this.report('full');
    }
    return data;
  }

  /** Drops what is held in memory for a name whose stored text was replaced or erased. */
  forget(name: string): void {
    this.memory.delete(name);
    this.unreadable.delete(name);
    if (!this.memory.size) this.latestTrouble.set(null);
  }

  private leaveAlone<T>(format: StoredFormat<T>, trouble: StorageTrouble): T {
    this.unreadable.add(format.name);
    this.memory.set(format.name, format.initial);
    this.report(trouble);
    return format.initial;
  }

  private report(trouble: StorageTrouble): void {
    // A read may happen while a signal is being computed, when no other may be set.
    untracked(() => this.latestTrouble.set(trouble));
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function openStored<T>(
  format: StoredFormat<T>,
  stored: unknown,
): { value: T } | { trouble: StorageTrouble } {
  const { version, data } = Object(stored) as { version?: unknown; data?: unknown };
  if (typeof version === 'number' && version > format.version) return { trouble: 'newer' };
  const parsed = safeParse(format.schema, data);
  return version === format.version && parsed.success
    ? { value: parsed.output }
    : { trouble: 'damaged' };
}
