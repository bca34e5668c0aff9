import {
  ApplicationRef,
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  effect,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { fromEvent, merge } from 'rxjs';
import { isComposing } from '../shared/ui/keyboard';

/** Milliseconds. A Korean input method passes the Enter that it took on, as a second one at once. */
const ECHO = 5;

/**
 * The form in which any round takes a typed answer. Its content is the round's own buttons, of which
 * one submits: that asks for the box while it is shut, and sends the answer once it is open.
 */
@Component({
  selector: 'form[appAnswerBox]',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { '(submit)': 'submit()' },
  styles: `
    input {
      flex: 1;
      min-width: 0;

      /* Drawn inside, to keep clear of the words above. */
      &:focus-visible {
        outline-color: var(--accent);
        outline-offset: -0.1rem;
      }
    }
  `,
  template: `
    @if (open()) {
      <input
        #field
        class="field"
        dir="auto"
        aria-label="Your answer"
        placeholder="Your answer"
        maxlength="200"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        enterkeyhint="send"
        (keydown)="press($event)"
      />
    }
    <ng-content />
  `,
})
export class AnswerBoxComponent {
  readonly open = input.required<boolean>();
  readonly asked = output();
  readonly answered = output<string>();
  readonly escaped = output();

  readonly field = viewChild<ElementRef<HTMLInputElement>>('field');
  private readonly app = inject(ApplicationRef);
  private composedAt = -Infinity;

  constructor() {
    const form = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    effect((onCleanup) => {
      const desk = this.field() && form.closest<HTMLElement>('[data-desk]');
      if (desk) onCleanup(keepAboveKeyboard(desk));
    });
  }

  /** The Enter that ends a composition sends nothing, and the Escape that drops one closes nothing. */
  protected press(event: KeyboardEvent): void {
    const isEnter = event.key === 'Enter' || event.code.endsWith('Enter');
    if (isComposing(event)) {
      event.stopPropagation();
      if (isEnter) this.composedAt = event.timeStamp;
    } else if (event.key === 'Escape') this.escaped.emit();
    if (isEnter && event.timeStamp - this.composedAt < ECHO) event.preventDefault();
  }

  protected submit(): void {
    if (!this.open()) {
      this.asked.emit();
      // A phone raises its keyboard only for a focus given during the tap.
      this.app.tick();
    }
    const field = this.field()?.nativeElement;
    if (!field) return;
    const text = field.value.trim();
    // A second Enter must not spend another try on the same words.
    field.value = '';
    field.focus();
    if (text) this.answered.emit(text);
  }
}

/**
 * iOS ignores `interactive-widget` and lays its keyboard over the page, where only `visualViewport`
 * shows it. Returns what lowers the desk again.
 */
function keepAboveKeyboard(desk: HTMLElement): () => void {
  const visible = window.visualViewport;
  const watching =
    visible &&
    merge(fromEvent(visible, 'resize'), fromEvent(visible, 'scroll')).subscribe(() => {
      // Offsets ignore the lift that is already applied.
      const covered = desk.offsetTop + desk.offsetHeight - visible.pageTop - visible.height;
      desk.style.translate = covered > 0 ? `0 -${Math.ceil(covered)}px` : '';
    });
  return () => {
    watching?.unsubscribe();
    desk.style.translate = '';
  };
}
