/** How answers are written. Without a language they are in English. */
export interface Language {
  /** A BCP 47 tag, such as `es` or `zh-Hant`. */
  readonly language?: string;
  /** Outside English, a guess must have the right accents. */
  readonly exactAccents?: boolean;
}

export function isEnglish({ language = 'en' }: Language): boolean {
  return /^en\b/i.test(language);
}
