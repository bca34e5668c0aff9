import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { CopyTextComponent } from '../../shared/ui/copy-text.component';

/** Passes text on by the system's share sheet, or else the clipboard, or else a box to copy from. */
@Component({
  selector: 'app-share-result',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [CopyTextComponent],
  styles: `
    :host {
      display: grid;
    }

    button {
      gap: 0.5em;
      font-size: 1.2em;
    }

    p:not(:empty) {
      padding-block: 0.4em;
    }
  `,
  template: `
    <button type="button" class="button primary" (click)="share()">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 15V3M7.5 7.5 12 3l4.5 4.5M5 12v8h14v-8" />
      </svg>
      Share
    </button>
    <p role="status">
      @if (outcome() === 'copied') {
        Copied. Paste it to a friend: it spoils nothing.
      } @else if (outcome() === 'refused') {
        The browser would not share it. Here it is to copy.
      }
    </p>
    @if (outcome() === 'refused') {
      <app-copy-text label="Result to copy" [text]="text()" />
    }
  `,
})
export class ShareResultComponent {
  readonly text = input.required<string>();

  protected readonly outcome = signal<'copied' | 'refused' | null>(null);

  protected async share(): Promise<void> {
    this.outcome.set(null);
    const text = this.text();
    if (await offerShareSheet(text)) return;
    try {
      await navigator.clipboard.writeText(text);
      this.outcome.set('copied');
    } catch {
      this.outcome.set('refused');
    }
  }
}

/** Whether a sheet opened. Someone who closes it has changed their mind, and wants no copy. */
async function offerShareSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}
