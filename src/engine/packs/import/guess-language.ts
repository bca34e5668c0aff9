// A first guess at a list's language, which its owner can correct. A script names most. A list in
// Latin letters is English unless few of its words are: detectors take "mitosis" for Italian.
import { detectAll } from 'tinyld/light';
import { sum } from '../../numbers';
import { isMostlyLatin } from '../../rebus/letters';
import { plainWords, withoutApostrophes } from '../../rebus/words';
import { ANOTHER_LANGUAGE, ENGLISH } from '../languages';
import { LIMITS, PackPuzzle } from '../pack';

export interface Languages {
  /** Each is absent if its side has no words, as in a list of sums. */
  readonly words?: string;
  readonly meanings?: string;
}

/** Each script's likeliest language, after any that has letters of its own. */
const SCRIPTS: readonly (readonly [script: RegExp, language: string, ownLetters?: RegExp])[] = [
  [/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u, 'ja', /[\p{sc=Hiragana}\p{sc=Katakana}]/u],
  [/\p{sc=Han}/u, 'zh-Hant', /[們這說學國會對點貓體]/],
  [/\p{sc=Han}/u, 'zh'],
  [/\p{sc=Hangul}/u, 'ko'],
  [/\p{sc=Arabic}/u, 'ur', /[ٹڈڑںےہ]/],
  [/\p{sc=Arabic}/u, 'fa', /[پچژگکی]/],
  [/\p{sc=Arabic}/u, 'ar'],
  [/\p{sc=Cyrillic}/u, 'uk', /[іїєґ]/i],
  [/\p{sc=Cyrillic}/u, 'sr', /[ђјљњћџ]/i],
  [/\p{sc=Cyrillic}/u, 'ru'],
  [/\p{sc=Hebrew}/u, 'he'],
  [/\p{sc=Greek}/u, 'el'],
  [/\p{sc=Devanagari}/u, 'hi'],
  [/\p{sc=Bengali}/u, 'bn'],
  [/\p{sc=Gurmukhi}/u, 'pa'],
  [/\p{sc=Gujarati}/u, 'gu'],
  [/\p{sc=Tamil}/u, 'ta'],
  [/\p{sc=Telugu}/u, 'te'],
  [/\p{sc=Kannada}/u, 'kn'],
  [/\p{sc=Malayalam}/u, 'ml'],
  [/\p{sc=Thai}/u, 'th'],
  [/\p{sc=Khmer}/u, 'km'],
  [/\p{sc=Armenian}/u, 'hy'],
  [/\p{sc=Georgian}/u, 'ka'],
  [/\p{sc=Ethiopic}/u, 'am'],
];
/** The detector lacks the first two, and takes short Spanish lists for a neighbour's. */
const OWN_LETTERS: readonly (readonly [RegExp, string])[] = [
  [/[ơư\u1ea0-\u1ef9]/i, 'vi'],
  [/[řůě]/i, 'cs'],
  [/[ñ¿¡]|ción\b|(?<!\p{L})(?:el|los|las) \p{L}/iu, 'es'],
];
const READING = /^[\p{sc=Hiragana}\p{sc=Katakana}ー\P{L}]+$/u;
const DETECTED = 'de es fi fr hu it nl no pl pt ro sv tr'.split(' ');

const ENTRIES_SAMPLED = 100;
/** Of everyday words. Lists of science's terms have over half, and other languages under a fifth. */
const LEAST_ENGLISH = 0.4;
/** With no meanings a list can only be rebuses, so less will do. */
const LEAST_ENGLISH_ALONE = 0.25;
/** Articles and the like, which English does not borrow with a name or a dish. */
const SMALL_WORD =
  /(?:^| )(?:(?:el|l[aeo]s?|un[aeo]?|de[lrs]?|du|au|die|das|eine?|il|gli|het|een|uma?|je|tu|ich|ist|es|est|et|und|que|ça|por|mi|y) |[ldj]['’])\p{L}/iu;
/** What a translation has besides its word: "to eat", "house, home". */
const TRIMMINGS = /^(?:to|the|an?) | ?[,;/].*/gi;

/** `everyday` holds the words of everyday English. */
export function guessLanguages(
  puzzles: readonly PackPuzzle[],
  everyday: ReadonlySet<string>,
): Languages {
  const sample = puzzles.slice(0, ENTRIES_SAMPLED);
  const words = sample
    .map(({ answer }) => withoutAsides(answer.slice(0, LIMITS.answerLength)))
    .filter(hasWords);
  const meanings = sample
    .map(({ hint = '' }) => withoutAsides(hint.slice(0, LIMITS.hintLength)))
    .filter(hasWords);
  const [ofWords, ofMeanings] = [words, meanings].map((texts) => likeliest(texts, everyday));
  const isGlossed = meanings.length > words.length / 2;
  const mayBeNames = areNames(meanings) && !meanings.some(isAccented);
  const isTranslated =
    isGlossed &&
    ((ofMeanings !== ENGLISH && !mayBeNames) || areTranslations(meanings, words, ofWords));
  const isEnglishEnough = !isGlossed && everydayShare(words, everyday) >= LEAST_ENGLISH_ALONE;
  const isForeign = isTranslated || showsItsLanguage(words, isEnglishEnough);
  // Kanji are told from Chinese by their readings.
  if (ofWords?.startsWith('zh') && isGlossed && meanings.every((text) => READING.test(text)))
    return { words: 'ja', meanings: 'ja' };
  return {
    words: ofWords && (isForeign ? ofWords : ENGLISH),
    meanings: ofMeanings && (mayBeNames ? ENGLISH : ofMeanings),
  };
}

function likeliest(texts: readonly string[], everyday: ReadonlySet<string>): string | undefined {
  if (texts.length === 0) return undefined;
  if (!areLatin(texts)) return byScript(texts.join(' '));
  if (everydayShare(texts, everyday) >= LEAST_ENGLISH) return ENGLISH;
  const detected =
    OWN_LETTERS.find(([letters]) => letters.test(texts.join('\n')))?.[1] ?? detect(texts);
  return detected ?? (areNames(texts) ? ENGLISH : ANOTHER_LANGUAGE);
}

function everydayShare(texts: readonly string[], everyday: ReadonlySet<string>): number {
  // The Spanish "té" is not made English by dropping its accent, nor "I'll" foreign by its apostrophe.
  return shareOf(
    texts.join(' ').match(/[\p{L}'’]{2,}/gu) ?? [],
    (word) => !isAccented(word) && everyday.has(withoutApostrophes(plainWords(word).join(''))),
  );
}

/** Each text has a vote, or one borrowed word could decide for them all. */
function detect(texts: readonly string[]): string | undefined {
  const votes = new Map<string, number>();
  for (const { lang, accuracy } of texts.flatMap((text) => detectAll(text, { only: DETECTED })))
    votes.set(lang, (votes.get(lang) ?? 0) + accuracy);
  const language = [...votes].sort(([, one], [, other]) => other - one).at(0)?.[0];
  return language === 'no' ? 'nb' : language;
}

function byScript(text: string): string {
  const letters = [...text].filter((letter) => !isMostlyLatin(letter));
  const found = SCRIPTS.find(
    ([script, , ownLetters]) =>
      letters.filter((letter) => script.test(letter)).length > letters.length / 2 &&
      (!ownLetters || ownLetters.test(text)),
  );
  return found?.[1] ?? ANOTHER_LANGUAGE;
}

/** Names, and terms such as "triceratops", are in no dictionary either. They lack these signs. */
function showsItsLanguage(texts: readonly string[], isEnglishEnough: boolean): boolean {
  return (
    !areLatin(texts) ||
    (!isEnglishEnough && shareOf(texts, isAccented) >= (areNames(texts) ? 0.5 : 0.1)) ||
    (!areNames(texts) && shareOf(texts, (text) => SMALL_WORD.test(text)) >= 1 / 3)
  );
}

/**
 * Word for word, where a term's definition takes more: "femur, thigh bone". Plain words with capitals
 * are names, unless they are German nouns. Two columns of names are capitals and their countries.
 */
function areTranslations(
  meanings: readonly string[],
  words: readonly string[],
  language?: string,
): boolean {
  const length = (text: string): number => text.replace(TRIMMINGS, '').split(' ').length;
  const usual = Math.round(sum(words.map(length)) / words.length);
  const areShort = shareOf(meanings, (text) => length(text) <= usual) >= 0.6;
  const areNouns = language === 'de' && !areNames(meanings);
  return areShort && (!areNames(words) || areNouns || words.some(isAccented));
}

/** "你好 (nǐ hǎo)" is not in Latin letters. */
function withoutAsides(text: string): string {
  return text
    .replace(/ ?[(（[][^()（）[\]]*[)）\]]/g, (aside) => (isMostlyLatin(aside) ? '' : aside))
    .trim();
}

function areNames(texts: readonly string[]): boolean {
  return texts.every((text) => !/(?:^| )\p{Ll}/u.test(text));
}

function areLatin(texts: readonly string[]): boolean {
  return shareOf(texts, isMostlyLatin) >= 0.5;
}

function hasWords(text: string): boolean {
  // Units and formulas are in no language: "1 km", "CO2".
  return isMostlyLatin(text)
    ? /\p{L}{2}/u.test(text.replace(/\S*\d\S*(?: \p{L}{1,2}\b)?/gu, ''))
    : !/\d/.test(text);
}

function isAccented(text: string): boolean {
  return /[¿¡]|(?![a-z])\p{L}/iu.test(text);
}

function shareOf(texts: readonly string[], shows: (text: string) => boolean): number {
  return texts.filter(shows).length / texts.length;
}
