import { Injectable, computed, inject, signal } from '@angular/core';
import { freshSeed } from '../../shared/seeds';
import { LocalStorageService } from '../storage/local-storage.service';
import { Additions, Contents, additionsTo } from '../../../engine/packs/additions';
import { LIMITS, Pack, PackPuzzle } from '../../../engine/packs/pack';
import { PACKS, StoredPack } from './stored-packs';

interface Deletion {
  readonly name: string;
  restore(): void;
}

type Identity = Pick<PackPuzzle, 'answer' | 'rebus'>;

/** A pack may hold two rebuses for one answer. */
function placeOf(puzzles: readonly PackPuzzle[], { answer, rebus }: Identity): number {
  return puzzles.findIndex((other) => other.answer === answer && other.rebus === rebus);
}

/** The player's own packs. Each change is made to what is stored now, which another tab may have added to. */
@Injectable({ providedIn: 'root' })
export class PacksService {
  private readonly storage = inject(LocalStorageService);
  private readonly packs = signal(this.storage.read(PACKS));
  private readonly deletions = signal<readonly Deletion[]>([]);

  readonly all = this.packs.asReadonly();
  /** The latest deletion that can still be undone. */
  readonly deleted = computed(() => this.deletions().at(-1));

  refresh(): void {
    this.packs.set(this.storage.read(PACKS));
  }

  /** Returns the new pack's id. */
  create({ name, puzzles, prizes }: Pack): string {
    const id = freshSeed();
    this.store((packs) => [...packs, { id, name: packName(name, packs), puzzles, prizes }]);
    return id;
  }

  rename(id: string, name: string): void {
    this.change(id, () => ({ name: packName(name, this.packs()) }));
  }

  setPrizes(id: string, prizes: Pack['prizes']): void {
    this.change(id, () => ({ prizes }));
  }

  /** Takes the place of `replacing` if that is there, or is added. False if there is no room. */
  savePuzzle(id: string, puzzle: PackPuzzle, replacing: Identity = puzzle): boolean {
    let saved = false;
    this.change(id, ({ puzzles }) => {
      const place = placeOf(puzzles, replacing);
      saved = place >= 0 || puzzles.length < LIMITS.puzzles;
      if (place >= 0) return { puzzles: puzzles.map((old, at) => (at === place ? puzzle : old)) };
      return saved ? { puzzles: [...puzzles, puzzle] } : {};
    });
    return saved;
  }

  /** Adds what is new and fits, and changes nothing that is there. Null if the pack is gone. */
  addMissing(id: string, offered: Contents): Additions | null {
    let additions: Additions | null = null;
    this.change(id, (pack) => {
      additions = additionsTo(pack, offered);
      return {
        puzzles: [...pack.puzzles, ...additions.puzzles.added],
        prizes: [...pack.prizes, ...additions.prizes.added],
      };
    });
    return additions;
  }

  deletePack(id: string): void {
    const place = this.storage.read(PACKS).findIndex((pack) => pack.id === id);
    const pack = this.storage.read(PACKS)[place];
    this.store((packs) => packs.filter((other) => other.id !== id));
    if (pack) this.remember(pack.name, () => this.store((packs) => inserted(packs, place, pack)));
  }

  deletePuzzle(id: string, puzzle: PackPuzzle): void {
    let place = -1;
    this.change(id, ({ puzzles }) => {
      place = placeOf(puzzles, puzzle);
      return { puzzles: puzzles.filter((_, at) => at !== place) };
    });
    if (place < 0) return;
    this.remember(puzzle.answer, () =>
      this.change(id, ({ puzzles }) => ({ puzzles: inserted(puzzles, place, puzzle) })),
    );
  }

  undoDelete(): void {
    this.deleted()?.restore();
    this.deletions.update((deletions) => deletions.slice(0, -1));
  }

  forgetDeleted(): void {
    this.deletions.set([]);
  }

  private remember(name: string, restore: () => void): void {
    this.deletions.update((deletions) => [...deletions, { name, restore }]);
  }

  private change(id: string, change: (pack: StoredPack) => Partial<Pack>): void {
    this.store((packs) =>
      packs.map((pack) => (pack.id === id ? { ...pack, ...change(pack) } : pack)),
    );
  }

  private store(change: (packs: readonly StoredPack[]) => readonly StoredPack[]): void {
    this.packs.set(this.storage.update(PACKS, change));
  }
}

function packName(typed: string, packs: readonly Pack[]): string {
  let name = typed.trim().slice(0, LIMITS.nameLength);
  for (let count = 1; !name; count++) {
    const offer = count === 1 ? 'My puzzles' : `My puzzles ${count}`;
    if (!packs.some((pack) => pack.name === offer)) name = offer;
  }
  return name;
}

function inserted<T>(items: readonly T[], place: number, item: T): T[] {
  return [...items.slice(0, place), item, ...items.slice(place)];
}
