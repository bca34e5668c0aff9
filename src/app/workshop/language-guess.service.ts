import { Injectable, inject } from '@angular/core';
import { ReaderService } from '../data/files/reader.service';
import { LibraryService } from '../data/library/library.service';

/** “Hansel and Gretel” has few words that a dictionary knows. */
const SURELY_ENGLISH = /(^| )(the|and) /i;

/** Guesses the language of typed answers, as an import would. */
@Injectable({ providedIn: 'root' })
export class LanguageGuessService {
  private readonly files = inject(ReaderService);
  private readonly library = inject(LibraryService);

  /** Nothing for English, or if the reader is out of reach. */
  async of(answers: readonly string[]): Promise<string | undefined> {
    if (answers.every((answer) => SURELY_ENGLISH.test(answer))) return undefined;
    try {
      const everyday = await this.library.everydayWords();
      const source = { text: answers.join('\n') };
      const plan = await this.files.ask((reader) =>
        reader.planImport(source, new Set(), { separator: 'none', header: 0 }, everyday),
      );
      return plan.language;
    } catch {
      return undefined;
    }
  }
}
