import { isEnglish } from '../../rebus/language';
import { Note, UncheckedPack } from '../files/unchecked-pack';
import { ENGLISH, readLanguage } from '../languages';
import { PackLanguage, languageOf } from '../pack';
import { ImportChoices, Role } from './choices';
import { languageIn } from './foreign-headings';
import { Languages, guessLanguages } from './guess-language';

export interface LanguageClues {
  readonly chosen: Partial<ImportChoices>;
  /** The heading of the column that has a role, or ''. */
  readonly headingOf: (role: Role) => string;
  /** Without the words of everyday English, nothing is guessed. */
  readonly everyday?: ReadonlySet<string>;
}

/** The person's choice comes first, then what the file or its headings say, and then a guess. */
export function withLanguage(read: UncheckedPack, clues: LanguageClues): UncheckedPack {
  const { chosen, headingOf, everyday } = clues;
  const { language: ofWords, meaningLanguage: ofMeanings, exactAccents, ...rest } = read;
  const notes = [ofWords, ofMeanings].flatMap((text): Note | [] =>
    text && !readLanguage(text) ? { line: 1, code: 'language-not-known', text } : [],
  );
  // An exported pack has said all that there is to say.
  const isExported = read.puzzles.some(({ rebus, undrawn }) => rebus || undrawn);
  const guessed: Languages = everyday && !isExported ? guessLanguages(read.puzzles, everyday) : {};
  const language =
    chosen.language ??
    readLanguage(ofWords ?? '') ??
    languageIn(headingOf('answer')) ??
    guessed.words ??
    guessed.meanings ??
    ENGLISH;
  // Meanings that looked to be in the words' language follow it when it is corrected.
  const meaningLanguage =
    chosen.meaningLanguage ??
    readLanguage(ofMeanings ?? '') ??
    languageIn(headingOf('hint')) ??
    (guessed.meanings === guessed.words ? undefined : guessed.meanings);
  const found: PackLanguage = {
    language: language === ENGLISH ? undefined : language,
    meaningLanguage: meaningLanguage === language ? undefined : meaningLanguage,
    exactAccents,
  };
  return { ...rest, ...languageOf(found), notes: [...read.notes, ...notes] };
}

/** Whether either side is in another language than English. */
export function isForeign(pack: PackLanguage): boolean {
  return !isEnglish(pack) || !isEnglish({ language: pack.meaningLanguage });
}
