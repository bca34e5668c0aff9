import { ANOTHER_LANGUAGE, ENGLISH, LANGUAGES } from '../engine/packs/languages';

export interface LanguageOption {
  readonly tag: string;
  readonly name: string;
}

const NAMES = new Intl.DisplayNames('en', { type: 'language', languageDisplay: 'standard' });

export function languageName(tag = ENGLISH): string {
  return tag === ANOTHER_LANGUAGE ? 'Another language' : (NAMES.of(tag) ?? tag);
}

/** English, the others by name with `current` among them, and one for all the rest. */
export function languageOptions(current = ENGLISH): LanguageOption[] {
  const option = (tag: string): LanguageOption => ({ tag, name: languageName(tag) });
  const others = [...new Set([...LANGUAGES, current])]
    .filter((tag) => tag !== ENGLISH && tag !== ANOTHER_LANGUAGE)
    .map(option)
    .sort((one, other) => one.name.localeCompare(other.name, 'en'));
  return [option(ENGLISH), ...others, option(ANOTHER_LANGUAGE)];
}
