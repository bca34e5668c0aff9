import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { PackLanguage } from '../../engine/packs/pack';
import { isEnglish } from '../../engine/rebus/language';
import { languageOptions } from '../../words/languages';

const ENGLISH = 'en';

/** The languages of a pack's words and meanings, and how its accents are judged. */
@Component({
  selector: 'app-language-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
      gap: 0.5em 0.6em;
    }

    .tick {
      grid-column: 1 / -1;
    }
  `,
  template: `
    <label>
      {{ withMeanings() ? 'Words are in' : 'Answers are in' }}
      <select #words class="field" (change)="change({ language: words.value })">
        @for (option of wordOptions(); track option.tag) {
          <option [value]="option.tag" [selected]="option.tag === full().language">
            {{ option.name }}
          </option>
        }
      </select>
    </label>
    @if (withMeanings()) {
      <label>
        Meanings are in
        <select #meanings class="field" (change)="change({ meaningLanguage: meanings.value })">
          @for (option of meaningOptions(); track option.tag) {
            <option [value]="option.tag" [selected]="option.tag === full().meaningLanguage">
              {{ option.name }}
            </option>
          }
        </select>
      </label>
    }
    @if (!isEnglish(value())) {
      <label class="tick">
        <input
          #exact
          type="checkbox"
          [checked]="value().exactAccents"
          (change)="change({ exactAccents: exact.checked })"
        />
        Accents must be right
      </label>
    }
  `,
})
export class LanguagePickerComponent {
  readonly value = input.required<PackLanguage>();
  readonly withMeanings = input(true);
  /** Has every field. One that says nothing is undefined, so that it is taken off a pack. */
  readonly changed = output<PackLanguage>();

  protected readonly isEnglish = isEnglish;
  protected readonly full = computed(() => withBothLanguages(this.value()));
  protected readonly wordOptions = computed(() => languageOptions(this.full().language));
  protected readonly meaningOptions = computed(() => languageOptions(this.full().meaningLanguage));

  protected change(change: PackLanguage): void {
    const before = this.withMeanings() ? this.full() : this.value();
    const { language, meaningLanguage } = withBothLanguages({ ...before, ...change });
    const exactAccents = change.exactAccents ?? this.value().exactAccents;
    this.changed.emit({
      language: language === ENGLISH ? undefined : language,
      meaningLanguage: meaningLanguage === language ? undefined : meaningLanguage,
      exactAccents: (exactAccents && !isEnglish({ language })) || undefined,
    });
  }
}

/** Spells out what a pack leaves unsaid. */
export function withBothLanguages({
  language = ENGLISH,
  meaningLanguage = language,
}: PackLanguage): { language: string; meaningLanguage: string } {
  return { language, meaningLanguage };
}
