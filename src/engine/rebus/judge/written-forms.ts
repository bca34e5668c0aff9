// The ways in which an answer outside English may be written. All of it is in lower case.

const ARTICLES: Readonly<Record<string, RegExp>> = {
  ar: /^ا\p{M}*ل\p{M}*(?=(?:\p{L}\p{M}*){3})/u,
  de: /^(?:der|die|das|eine?) /,
  es: /^(?:el|l[ao]s|la|una?) /,
  fr: /^(?:(?:les?|la|une?|des) |l')/,
  it: /^(?:(?:il?|l[aeo]|gli|un[ao]?) |(?:l|un)')/,
  nl: /^(?:de|het|een) /,
  pt: /^(?:[ao]s?|uma?) /,
};
const OPTIONAL = /\([^()]*\)|\[[^[\]]*\]/;
const ALTERNATIVES = /[\p{L}\p{M}']+(?: ?\/ ?[\p{L}\p{M}']+)+/u;
/** The "a" of "amigo/a" is an ending, and no answer. */
const ENDING = /^\p{sc=Latin}{1,2}$/u;
/** Each choice doubles the forms, and every form is held against the guess. */
const MOST_CHOICES = 3;

/** As written, without each (optional part), with either of "coche/carro", and without its article. */
export function formsOf(wording: string, language: string): string[] {
  const forms = phrasesIn(wording)
    .flatMap((phrase) => chosen(phrase, MOST_CHOICES))
    .map((form) => form.trim());
  const spelledOut = language.startsWith('de') ? forms.map(withUmlautsSpelled) : [];
  const all = [wording, ...forms, ...spelledOut];
  return [...new Set([...all, ...all.map((form) => withoutArticle(form, language))])];
}

export function withoutArticle(text: string, language: string): string {
  const code = language.split('-')[0];
  return Object.hasOwn(ARTICLES, code) ? text.replace(ARTICLES[code], '') : text;
}

/** In "el coche / el carro" the slash parts whole phrases, and not the two words beside it. */
function phrasesIn(wording: string): string[] {
  const phrases = wording.split(/(?<=\D) \/ (?=\D)/, 4);
  return phrases.every((phrase) => /[ ']/.test(phrase)) ? phrases : [wording];
}

function chosen(text: string, choicesLeft: number): string[] {
  const optional = OPTIONAL.exec(text)?.[0];
  const found = optional ?? ALTERNATIVES.exec(text)?.[0];
  if (!found || choicesLeft === 0) return [text];
  const ways = optional ? [optional.slice(1, -1), ''] : alternativesIn(found);
  return ways.flatMap((way) =>
    chosen(
      text.replace(found, () => way),
      choicesLeft - 1,
    ),
  );
}

function alternativesIn(text: string): string[] {
  const [first, ...others] = text.split('/', 4).map((way) => way.trim());
  const isEnding = (way: string): boolean => ENDING.test(way) && first.length > 3;
  return [first, ...others.map((way) => (isEnding(way) ? first.replace(/os?$/, '') + way : way))];
}

/** As German is typed where a keyboard has no umlauts. */
function withUmlautsSpelled(text: string): string {
  return text.replace(/[äöü]/g, (umlaut) => `${umlaut.normalize('NFD')[0]}e`);
}
