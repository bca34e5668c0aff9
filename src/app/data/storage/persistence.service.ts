import { Injectable, signal } from '@angular/core';

/** Asks the browser not to evict what the game has stored, as Safari does after a week unused. */
@Injectable({ providedIn: 'root' })
export class PersistenceService {
  private readonly notGranted = signal(false);
  private asked = false;

  /** True once the browser has been asked and has not agreed. */
  readonly atRisk = this.notGranted.asReadonly();

  /** Asks at most once a visit, because Firefox shows a prompt. */
  request(): void {
    if (this.asked) return;
    this.asked = true;
    // `navigator.storage` is missing on a page that is not served securely.
    this.ask().catch(() => this.notGranted.set(true));
  }

  private async ask(): Promise<void> {
    if (await navigator.storage.persisted()) return;
    // A prompt may never be answered.
    this.notGranted.set(true);
    this.notGranted.set(!(await navigator.storage.persist()));
  }
}
