import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  output,
  signal,
} from '@angular/core';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { DialogComponent } from '../../shared/ui/dialog.component';
import { Popup } from '../../shared/ui/popups';
import { CatalogueEntry } from '../../../engine/library/catalogue';
import { LibraryService } from '../../data/library/library.service';
import { DIFFICULTIES, Difficulty } from '../../../engine/rebus/puzzle';
import { PUZZLE_CHOICE, PuzzleChoice, SEEN_PUZZLES, chosenFrom } from '../../data/puzzle-choice';

function toggled<T>(list: readonly T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

@Component({
  selector: 'app-chooser',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  templateUrl: './chooser.component.html',
  styleUrl: './chooser.component.scss',
})
export class ChooserComponent implements Popup {
  readonly closed = output();

  private readonly storage = inject(LocalStorageService);
  private readonly seen = new Set(this.storage.read(SEEN_PUZZLES));
  private readonly catalogue = signal<readonly CatalogueEntry[]>([]);

  protected readonly difficulties = DIFFICULTIES;
  protected readonly choice = signal(this.storage.read(PUZZLE_CHOICE));
  protected readonly error = signal('');

  protected readonly categories = computed(() => {
    const eligible = chosenFrom(this.catalogue(), { ...this.choice(), skippedCategories: [] });
    return [...new Set(this.catalogue().map(({ category }) => category))].sort().map((name) => ({
      name,
      unseen: this.countUnseen(eligible.filter(({ category }) => category === name)),
    }));
  });

  protected readonly summary = computed(() => {
    const chosen = chosenFrom(this.catalogue(), this.choice());
    const unseen = this.countUnseen(chosen);
    if (this.catalogue().length === 0) return this.error() || 'Counting…';
    if (chosen.length === 0) return 'No puzzle fits, so all of them will be used.';
    if (unseen === 0) return `You have seen all ${chosen.length}. The oldest come round first.`;
    return `${unseen} of ${chosen.length} left unseen.`;
  });

  constructor() {
    inject(LibraryService)
      .catalogue()
      .then(
        (catalogue) => this.catalogue.set(catalogue),
        (error: Error) => this.error.set(error.message),
      );
  }

  protected toggleCategory(name: string): void {
    this.change({ skippedCategories: toggled(this.choice().skippedCategories, name) });
  }

  protected toggleDifficulty(level: Difficulty): void {
    this.change({ skippedDifficulties: toggled(this.choice().skippedDifficulties, level) });
  }

  protected toggleAll(): void {
    const allChosen = this.choice().skippedCategories.length === 0;
    this.change({ skippedCategories: allChosen ? this.categories().map(({ name }) => name) : [] });
  }

  protected change(change: Partial<PuzzleChoice>): void {
    this.choice.set(this.storage.update(PUZZLE_CHOICE, (stored) => ({ ...stored, ...change })));
  }

  private countUnseen(entries: readonly CatalogueEntry[]): number {
    return entries.filter(({ id }) => !this.seen.has(id)).length;
  }
}
