import { Injectable, computed, inject, signal } from '@angular/core';
import { freshSeed } from '../../shared/fresh-seed';
import { LocalStorageService } from '../../shared/storage/local-storage.service';
import { LIMITS, Pack, PackPuzzle } from './pack';
import { PACKS, StoredPack } from './stored-packs';

interface Deletion {
  readonly name: string;
  restore(): void;
}

const sameAnswer = (one: PackPuzzle, other: PackPuzzle): boolean =>
  one.answer.toLowerCase() === other.answer.toLowerCase();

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
    this.store((packs) => [...packs, { id, name: packName(name), puzzles, prizes }]);
    return id;
  }

  rename(id: string, name: string): void {
    this.change(id, () => ({ name: packName(name) }));
  }

  setPrizes(id: string, prizes: Pack['prizes']): void {
    this.change(id, () => ({ prizes }));
  }

  /** Puts a puzzle in the place of the one with the answer `replacing`, or its own; else adds it. False if the pack is full. */
  savePuzzle(id: string, puzzle: PackPuzzle, replacing = puzzle.answer): boolean {
    let saved = false;
    this.change(id, ({ puzzles }) => {
      const isOld = (other: PackPuzzle): boolean => other.answer === replacing || sameAnswer(other, puzzle);
      const place = puzzles.findIndex(isOld);
      const kept = puzzles.filter((other) => !isOld(other));
      saved = kept.length < LIMITS.puzzles;
      if (saved) kept.splice(place < 0 ? kept.length : place, 0, puzzle);
      return { puzzles: kept };
    });
    return saved;
  }

  /** Adds what is new and fits, and changes nothing that is there. Returns the number of puzzles added. */
  addMissing(id: string, more: Omit<Pack, 'name'>): number {
    let added = 0;
    this.change(id, ({ puzzles, prizes }) => {
      const answers = new Set(puzzles.map(({ answer }) => answer.toLowerCase()));
      const newPuzzles = more.puzzles
        .filter(({ answer }) => !answers.has(answer.toLowerCase()))
        .slice(0, LIMITS.puzzles - puzzles.length);
      const newPrizes = more.prizes.filter(({ name }) => !prizes.some((held) => held.name === name));
      added = newPuzzles.length;
      return { puzzles: [...puzzles, ...newPuzzles], prizes: [...prizes, ...newPrizes].slice(0, LIMITS.prizes) };
    });
    return added;
  }

  deletePack(id: string): void {
    const place = this.storage.read(PACKS).findIndex((pack) => pack.id === id);
    const pack = this.storage.read(PACKS)[place];
    this.store((packs) => packs.filter((other) => other.id !== id));
    if (pack) this.remember(pack.name, () => this.store((packs) => inserted(packs, place, pack)));
  }

  deletePuzzle(id: string, puzzle: PackPuzzle): void {
    const without = (puzzles: readonly PackPuzzle[]): PackPuzzle[] =>
      puzzles.filter((other) => !sameAnswer(other, puzzle));
    let place = 0;
    this.change(id, ({ puzzles }) => {
      place = puzzles.findIndex((other) => sameAnswer(other, puzzle));
      return { puzzles: without(puzzles) };
    });
    this.remember(puzzle.answer, () =>
      this.change(id, ({ puzzles }) => ({
        // Never past the limit, or the stored pack would not open again.
        puzzles: without(puzzles).length < LIMITS.puzzles ? inserted(without(puzzles), place, puzzle) : puzzles,
      })),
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
    this.store((packs) => packs.map((pack) => (pack.id === id ? { ...pack, ...change(pack) } : pack)));
  }

  private store(change: (packs: readonly StoredPack[]) => readonly StoredPack[]): void {
    this.packs.set(this.storage.update(PACKS, change));
  }
}

function packName(typed: string): string {
  return typed.trim().slice(0, LIMITS.nameLength) || 'My puzzles';
}

function inserted<T>(items: readonly T[], place: number, item: T): T[] {
  return [...items.slice(0, place), item, ...items.slice(place)];
}
