import { Injectable, inject } from '@angular/core';
import { range } from '../../../engine/numbers';
import { DraftService } from '../../workshop/editor/draft.service';
import { PacksService } from '../packs/packs.service';
import { BROWSER_STORAGE, KEY_PREFIX, LocalStorageService } from '../storage/local-storage.service';
import { openStored, parseJson } from '../storage/stored-format';
import { Backup } from './backup-file';
import { RegisteredFormat, STORED_FORMATS, formatNamed } from './stored-formats';

export type MergeOutcome =
  | { readonly error: string }
  | {
      readonly changed: readonly RegisteredFormat[];
      /** Not merged, because what is stored here cannot be read and must not be overwritten. */
      readonly skipped: readonly RegisteredFormat[];
      /** What gave way to something here, in words. */
      readonly leftOut: readonly string[];
    };

/** Everything stored, taken as a whole. */
@Injectable({ providedIn: 'root' })
export class BackupService {
  private readonly browser = inject(BROWSER_STORAGE);
  private readonly storage = inject(LocalStorageService);
  private readonly packs = inject(PacksService);
  /** Every root service that keeps a copy of something stored, or shows one. */
  private readonly caches = [inject(DraftService), this.packs];

  gather(): Backup {
    const values = STORED_FORMATS.map((format) => [format, this.storage.read(format)] as const);
    return {
      // A default is left out, or it would replace a choice made in the other browser.
      values: new Map(values.filter(([format, value]) => value !== format.initial)),
      unreadable: new Map([...(this.texts() ?? [])].filter(([name, text]) => !opens(name, text))),
    };
  }

  /** Stores all of it or none. */
  merge({ values }: Backup): MergeOutcome {
    const before = this.texts();
    if (!before) return { error: 'This browser blocks storage.' };
    const skipped: RegisteredFormat[] = [];
    const leftOut: string[] = [];
    const writes = new Map<RegisteredFormat, string>();
    for (const [format, value] of values) {
      const old = before.get(format.name);
      if (old !== undefined && !opens(format.name, old)) {
        skipped.push(format);
        continue;
      }
      const here = this.storage.read(format);
      const data = format.merge(here, value);
      const left = format.leftOut?.(data, value);
      if (left) leftOut.push(left);
      if (JSON.stringify(data) === JSON.stringify(here)) continue;
      writes.set(format, JSON.stringify({ version: format.version, data }));
    }
    if (!this.writeAll(writes, before)) {
      return { error: 'This browser’s storage is full: there is no room for this backup.' };
    }
    const changed = [...writes.keys()];
    this.refresh(changed);
    return { changed, skipped, leftOut };
  }

  erase(): void {
    for (const name of this.texts()?.keys() ?? []) this.browser().removeItem(KEY_PREFIX + name);
    this.packs.forgetDeleted();
    this.refresh(STORED_FORMATS);
  }

  /** The game's own entries by name, or null if storage is blocked. */
  private texts(): Map<string, string> | null {
    try {
      const browser = this.browser();
      return new Map(
        range(browser.length)
          .map((index) => browser.key(index) ?? '')
          .filter((key) => key.startsWith(KEY_PREFIX))
          .map((key) => [key.slice(KEY_PREFIX.length), browser.getItem(key) ?? '']),
      );
    } catch {
      return null;
    }
  }

  private writeAll(writes: Map<RegisteredFormat, string>, before: Map<string, string>): boolean {
    const browser = this.browser();
    const written: string[] = [];
    try {
      for (const [{ name }, text] of writes) {
        browser.setItem(KEY_PREFIX + name, text);
        written.push(name);
      }
      return true;
    } catch {
      // Backwards, so that each step returns to a state that is known to fit.
      for (const name of written.reverse()) {
        const old = before.get(name);
        if (old === undefined) browser.removeItem(KEY_PREFIX + name);
        else browser.setItem(KEY_PREFIX + name, old);
      }
      return false;
    }
  }

  private refresh(formats: readonly RegisteredFormat[]): void {
    for (const { name } of formats) this.storage.forget(name);
    for (const cache of this.caches) cache.refresh();
  }
}

function opens(name: string, text: string): boolean {
  const format = formatNamed(name);
  return format !== undefined && 'value' in openStored(format, parseJson(text));
}
