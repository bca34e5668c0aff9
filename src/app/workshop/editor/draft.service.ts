import { Injectable, computed, inject, linkedSignal } from '@angular/core';
import { DRAFT, Draft, withWordingsTied } from '../../data/draft';
import { LocalStorageService, injectStore } from '../../data/storage/local-storage.service';

const MOST_STEPS = 100;

/** Changes that follow each other from one of these are undone as one step. */
type Run = 'answer' | 'rebus' | 'category' | 'another tab';

interface UndoHistory {
  readonly steps: readonly Draft[];
  readonly at: number;
  readonly run?: Run;
}

/** The puzzle being edited, with its undo history. Every tab works on the same one. */
@Injectable({ providedIn: 'root' })
export class DraftService {
  private readonly store = injectStore(DRAFT);
  private readonly erasures = inject(LocalStorageService).erasures;
  /** Another tab's change is a step too, so Undo brings back whatever it replaced. */
  private readonly history = linkedSignal<{ draft: Draft; erasures: number }, UndoHistory>({
    source: () => ({ draft: this.store.value(), erasures: this.erasures() }),
    computation: ({ draft, erasures }, previous) =>
      previous?.source.erasures === erasures
        ? withStep(previous.value, draft, 'another tab')
        : { steps: [draft], at: 0 },
  });

  readonly current = computed(() => withWordingsTied(this.store.value()));
  readonly canUndo = computed(() => this.history().at > 0);
  readonly canRedo = computed(() => this.history().at < this.history().steps.length - 1);

  change(change: Partial<Draft>, run?: Run): void {
    const history = this.history();
    this.store.update((stored) => ({ ...withWordingsTied(stored), ...change }));
    this.history.set(withStep(history, this.store.value(), run));
  }

  type(field: Exclude<Run, 'another tab'>, text: string): void {
    this.change({ [field]: text }, field);
  }

  undo(): void {
    if (this.canUndo()) this.move(-1);
  }

  redo(): void {
    if (this.canRedo()) this.move(1);
  }

  private move(by: number): void {
    const { steps, at } = this.history();
    this.store.update(() => steps[at + by]);
    this.history.set({ steps, at: at + by });
  }
}

function withStep(history: UndoHistory, draft: Draft, run?: Run): UndoHistory {
  const { steps, at } = history;
  if (draft === steps[at]) return history;
  const earlier = steps.slice(0, run && run === history.run ? at : at + 1).slice(-MOST_STEPS);
  return { steps: [...earlier, draft], at: earlier.length, run };
}
