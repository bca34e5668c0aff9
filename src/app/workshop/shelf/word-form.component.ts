import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  input,
  output,
  viewChild,
} from '@angular/core';
import { LIMITS } from '../../../engine/packs/pack';
import { TypedWord } from '../../data/packs/unsaved';

/** The boxes for a word and its meaning, with the buttons that are put inside it. */
@Component({
  selector: 'app-word-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    form {
      display: flex;
      flex-wrap: wrap;
      align-items: end;
      gap: 0.5em;
    }

    label {
      flex: 1 1 9em;
    }

    label + label {
      flex: 2.5 1 16em;
    }

    div {
      margin-inline-start: auto;
    }

    p {
      flex-basis: 100%;
      overflow-wrap: anywhere;
    }
  `,
  template: `
    <form (submit)="send(word, meaning)">
      <label>
        Word
        <input
          #word
          class="field"
          dir="auto"
          autocomplete="off"
          [maxLength]="limits.answerLength"
          [value]="value().word"
          (input)="typed.emit({ word: word.value, meaning: meaning.value })"
        />
      </label>
      <label>
        Meaning
        <input
          #meaning
          class="field"
          dir="auto"
          autocomplete="off"
          [maxLength]="limits.hintLength"
          [value]="value().meaning"
          (input)="typed.emit({ word: word.value, meaning: meaning.value })"
        />
      </label>
      <div class="buttons"><ng-content /></div>
      <p role="alert" class="error">{{ trouble() }}</p>
    </form>
  `,
})
export class WordFormComponent {
  readonly value = input.required<TypedWord>();
  readonly trouble = input('');
  readonly typed = output<TypedWord>();
  readonly sent = output();

  private readonly wordBox = viewChild.required<ElementRef<HTMLInputElement>>('word');

  protected readonly limits = LIMITS;

  focus(): void {
    this.wordBox().nativeElement.focus();
  }

  /** Enter in the word's box goes on to an empty meaning. */
  protected send(word: HTMLInputElement, meaning: HTMLInputElement): void {
    if (word.value && !meaning.value && word === document.activeElement) meaning.focus();
    else this.sent.emit();
  }
}
