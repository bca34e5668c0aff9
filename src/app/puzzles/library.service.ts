import { Injectable, InjectionToken, inject } from '@angular/core';
import { Lettering, Picture, Pictures, glyphNames, readPicture } from './art/artwork';
import { Layout, layOut } from './art/layout';
import { CatalogueEntry, PackedCatalogue, PuzzleFile, unpackCatalogue } from './catalogue';
import { CATALOGUE_FILE, fetchLibraryFile, pictureFile, puzzleFile } from './library-files';
import { picturesOf, readRebus } from './notation';
import { Puzzle } from './puzzle';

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

  catalogue(): Promise<readonly CatalogueEntry[]> {
    return this.keep(CATALOGUE_FILE, (text) =>
      unpackCatalogue(JSON.parse(text) as PackedCatalogue),
    );
  }

  lettering(): Promise<Lettering> {
    return this.keep('lettering.json', (text) => JSON.parse(text) as Lettering);
  }

  picture(word: string): Promise<Picture> {
    return this.load(pictureFile(word), readPicture);
  }

  async puzzle(id: string): Promise<Puzzle> {
    if (!(await this.catalogue()).some((entry) => entry.id === id)) {
      throw new Error(`There is no puzzle “${id}”.`);
    }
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
      ...words.map((word) => this.picture(word)),
    ]);
    return {
      layout: layOut(rebus, lettering),
      pictures: new Map(words.map((word, index) => [word, pictures[index]])),
    };
  }

  /** Loads a file once; a failure is not kept, so the next call tries again. */
  keep<T>(path: string, read: (text: string) => T): Promise<T> {
    if (!this.kept.has(path)) {
      const loading = this.load(path, read);
      loading.catch(() => this.kept.delete(path));
      this.kept.set(path, loading);
    }
    return this.kept.get(path) as Promise<T>;
  }

  private async load<T>(path: string, read: (text: string) => T): Promise<T> {
    try {
      return read(await this.fetchFile(path));
    } catch (cause) {
      throw new Error('The puzzle could not be fetched. Check your connection.', { cause });
    }
  }
}
