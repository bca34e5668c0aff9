import { Injectable, inject } from '@angular/core';
import { HOST_DESK_FORMATS } from '../host-desk';
import { PHOTO_HOLDS } from '../photos/photo-holds';
import { ROOM_PLACES } from '../room-places';
import { LocalStorageService } from '../storage/local-storage.service';
import { Contents, openStored, parseJson } from '../storage/stored-format';
import { Backup, mergeContents } from './backup-file';
import { RegisteredFormat, STORED_FORMATS, formatNamed } from './stored-formats';

export interface ImportReport {
  readonly changed: readonly RegisteredFormat[];
  /** Not merged, because what is stored here cannot be read and must not be overwritten. */
  readonly skipped: readonly RegisteredFormat[];
  /** What gave way to something here, in words. */
  readonly leftOut: readonly string[];
}

/** Everything stored, taken as a whole. */
@Injectable({ providedIn: 'root' })
export class BackupService {
  private readonly storage = inject(LocalStorageService);

  gather(): Backup {
    const all = STORED_FORMATS.map((format) => [format, this.storage.contents(format)] as const);
    return {
      // A default is left out, or it would replace a choice made in the other browser.
      contents: new Map(all.filter(([format, { value }]) => value !== format.initial)),
      unreadable: unreadableOf(this.storage.texts() ?? new Map()),
    };
  }

  /** Stores all of it or none. */
  merge({ contents }: Backup): ImportReport | { readonly error: string } {
    const texts = this.storage.texts();
    if (!texts) return { error: 'This browser blocks storage.' };
    const unreadable = unreadableOf(texts);
    const changed: RegisteredFormat[] = [];
    const skipped: RegisteredFormat[] = [];
    const leftOut: string[] = [];
    const replacements = new Map<RegisteredFormat, Contents>();
    for (const [format, file] of contents) {
      if (unreadable.has(format.name)) {
        skipped.push(format);
        continue;
      }
      const here = this.storage.contents(format);
      const merged = mergeContents(format, here, file);
      const left = format.leftOut?.(merged.value, file.value);
      if (left) leftOut.push(left);
      if (differ(merged.value, here.value)) changed.push(format);
      if (differ(merged, here)) replacements.set(format, merged);
    }
    return this.storage.replaceAll(replacements)
      ? { changed, skipped, leftOut }
      : { error: 'This browser’s storage is full: there is no room for this backup.' };
  }
}

function unreadableOf(texts: ReadonlyMap<string, string>): Map<string, string> {
  return new Map(
    [...texts].filter(([name, text]) => {
      // A room's token opens a seat, and lasts a day: it has no place in a file.
      if (name === ROOM_PLACES.name) return false;
      if ([...HOST_DESK_FORMATS, PHOTO_HOLDS].some((format) => format.name === name)) return false;
      const format = formatNamed(name);
      return !format || 'trouble' in openStored(format, parseJson(text));
    }),
  );
}

function differ(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}
