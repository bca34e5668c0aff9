import { Injectable, InjectionToken, inject } from '@angular/core';
import { Lettering, Pictures, glyphNames, readPicture } from '../../../engine/rebus/art/artwork';
import { Layout, layOut } from '../../../engine/rebus/art/layout';
import {
  CatalogueEntry,
  PackedCatalogue,
  PuzzleFile,
  unpackCatalogue,
} from '../../../engine/library/catalogue';
import {
  CATALOGUE_FILE,
  ROSTER_FILE,
  fetchLibraryFile,
  pictureFile,
  puzzleFile,
} from '../../../engine/library/library-files';
import { picturesOf, readRebus } from '../../../engine/rebus/notation';
import { Puzzle } from '../../../engine/rebus/puzzle';
import { readRoster } from '../../../engine/library/roster';

/** All that is needed to draw and describe a rebus. */
export interface Artwork {
  readonly layout: Layout;
  readonly pictures: Pictures;
}

export const FETCH_LIBRARY_FILE = new InjectionToken('library', {
  factory: () => fetchLibraryFile,
});

@Injectable({ providedIn: 'root' })
export class LibraryService {
  private readonly fetchFile = inject(FETCH_LIBRARY_FILE);
  private readonly kept = new Map<string, Promise<unknown>>();
  private glyphsAtHand: Lettering = {};

  ids(): Promise<readonly string[]> {
    return this.keep(ROSTER_FILE, readRoster, 'The list of puzzles');
  }

  catalogue(): Promise<readonly CatalogueEntry[]> {
    const read = (text: string): CatalogueEntry[] =>
      unpackCatalogue(JSON.parse(text) as PackedCatalogue);
    return this.keep(CATALOGUE_FILE, read, 'The list of puzzles');
  }

  lettering(): Promise<Lettering> {
    return this.keep('lettering.json', (text) => JSON.parse(text) as Lettering);
  }

  async puzzle(id: string): Promise<Puzzle> {
    if (!(await this.ids()).includes(id)) throw new Error(`There is no puzzle “${id}”.`);
    const file = await this.load(puzzleFile(id), (text) => JSON.parse(text) as PuzzleFile);
    this.glyphsAtHand = { ...this.glyphsAtHand, ...file.lettering };
    return file.puzzle;
  }

  async artwork(notation: string): Promise<Artwork> {
    const rebus = readRebus(notation);
    const words = [...new Set(picturesOf(rebus))];
    const atHand = rebus.flatMap(glyphNames).every((name) => name in this.glyphsAtHand);
    const [lettering, ...pictures] = await Promise.all([
      atHand ? this.glyphsAtHand : this.lettering(),
      ...words.map((word) => this.load(pictureFile(word), readPicture)),
    ]);
    return {
      layout: layOut(rebus, lettering),
      pictures: new Map(words.map((word, index) => [word, pictures[index]])),
    };
  }

  /** Loads a file once; a failure is not kept, so the next call tries again. `what` names it in the error. */
  keep<T>(path: string, read: (text: string) => T, what?: string): Promise<T> {
    if (!this.kept.has(path)) {
      const loading = this.load(path, read, what);
      loading.catch(() => this.kept.delete(path));
      this.kept.set(path, loading);
    }
    return this.kept.get(path) as Promise<T>;
  }

  private async load<T>(path: string, read: (text: string) => T, what = 'The puzzle'): Promise<T> {
    try {
      return read(await this.fetchFile(path));
    } catch (cause) {
      throw new Error(`${what} could not be fetched. Check your connection.`, { cause });
    }
  }
}
