import { Injectable, computed, inject, signal } from '@angular/core';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { DRAFT, Draft, withWordingsTied } from '../../data/draft';

const STEPS_KEPT = 100;

/** The puzzle on the bench, with its undo history. */
@Injectable({ providedIn: 'root' })
export class DraftService {
  private readonly storage = inject(LocalStorageService);
  private readonly history = signal({ steps: [this.stored()], at: 0 });
  private typingIn: keyof Draft | undefined;

  readonly current = computed(() => this.history().steps[this.history().at]);
  readonly canUndo = computed(() => this.history().at > 0);
  readonly canRedo = computed(() => this.history().at < this.history().steps.length - 1);

  /** Starts again from what is stored, with nothing to undo. */
  refresh(): void {
    this.typingIn = undefined;
    this.history.set({ steps: [this.stored()], at: 0 });
  }

  change(change: Partial<Draft>): void {
    this.typingIn = undefined;
    this.record(change, false);
  }

  /** A run of keystrokes in one box is undone as one step. */
  type(field: 'answer' | 'rebus' | 'category', text: string): void {
    this.record({ [field]: text }, this.typingIn === field);
    this.typingIn = field;
  }

  undo(): void {
    if (this.canUndo()) this.move(-1);
  }

  redo(): void {
    if (this.canRedo()) this.move(1);
  }

  private stored(): Draft {
    return withWordingsTied(this.storage.read(DRAFT));
  }

  private record(change: Partial<Draft>, replacesLast: boolean): void {
    const { steps, at } = this.history();
    const kept = steps.slice(0, replacesLast ? at : at + 1).slice(-STEPS_KEPT);
    this.history.set({ steps: [...kept, { ...steps[at], ...change }], at: kept.length });
    this.storage.update(DRAFT, this.current);
  }

  private move(by: number): void {
    this.typingIn = undefined;
    this.history.update(({ steps, at }) => ({ steps, at: at + by }));
    this.storage.update(DRAFT, this.current);
  }
}
