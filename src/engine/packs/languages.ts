// The languages that a pack is offered, and reading one from its name or its code.
import * as v from 'valibot';
import { LANGUAGE_TAG } from './pack';

export const ENGLISH = 'en';
/** BCP 47's tag for a language that is not known, and here not English. */
export const ANOTHER_LANGUAGE = 'und';

/** A file may give any other code. */
export const LANGUAGES: readonly string[] = `af am ar bg bn ca cs cy da de el en es et eu fa fi fil
  fr ga gd gu haw he hi hr hu hy id is it ja ka km kn ko la lo lt lv mi ml mr ms my nb ne nl pa pl ps
  pt ro ru si sk sl so sq sr sv sw ta te th tr uk ur vi yi yue zh zh-Hant zu`.split(/\s+/);

/** Lists that pair two languages are mostly headed in these, or in the languages themselves. */
const NAMED_IN = 'ar de en es fr he hi it ja ko nl pl pt ru tr uk vi zh zh-Hant'.split(' ');
const OTHER_NAMES = {
  mandarin: 'zh',
  汉语: 'zh',
  漢語: 'zh',
  英文: 'en',
  farsi: 'fa',
  norwegian: 'nb',
};

let tagsByName: ReadonlyMap<string, string> | undefined;

/** From a name such as "Spanish", "español" or "西班牙语". */
export function languageNamed(name: string): string | undefined {
  tagsByName ??= new Map([...Object.entries(OTHER_NAMES), ...namesOfLanguages()]);
  return tagsByName.get(name.trim().toLowerCase());
}

/** From a name, or a code in any case, such as "pt_br". */
export function readLanguage(typed: string): string | undefined {
  const [first, ...subtags] = typed.trim().toLowerCase().split(/[-_]/);
  const cased = subtags.map((subtag) => subtag.replace(/^..$|^./, (start) => start.toUpperCase()));
  const tag = [first, ...cased].join('-');
  return languageNamed(typed) ?? (v.is(LANGUAGE_TAG, tag) ? tag : undefined);
}

function namesOfLanguages(): [string, string][] {
  const namers = NAMED_IN.map(namerIn);
  return LANGUAGES.flatMap((tag) =>
    [namerIn(tag), ...namers].flatMap((namer): [string, string][] => {
      const name = namer.of(tag);
      return name ? [[name.toLowerCase(), tag]] : [];
    }),
  );
}

function namerIn(language: string): Intl.DisplayNames {
  return new Intl.DisplayNames(language, { type: 'language', fallback: 'none' });
}
