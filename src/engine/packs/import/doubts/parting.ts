// How an answer that holds more than an answer is taken apart.
import { tidy } from '../../files/unchecked-pack';
import { SEPARATORS } from '../choices';
import { withoutMarkup } from '../markup';
import { LIST_MARKER } from '../rows';
import { Mended } from './doubt';

/** Marks that have no place in a phrase. A bracket such as "(someone)" is an optional word. */
export const SEPARATOR = new RegExp(
  [
    /\s*(?:[\t\n|;=→]|<-|::)\s*|\s{3,}|\s*\.{4,}\s*/u,
    SEPARATORS.dash,
    // Any symbols that stand alone between words, but for "and", "plus" and "times".
    /(?<=\p{L}\S*)\s+(?![&+×÷…]\s|\.{3}\s)[^\p{L}\d\s]+\s+(?=\S*\p{L})/u,
    /(?<=\p{L}),(?=\p{L})|(?<!\d|^https?):\s*(?=\S)|:\s+/u,
    /(?<=^\*\*[^*]+\*\*)[.,]?\s+(?=\S)/u,
    /\s+(?=[*_]?[([](?!some|one|your|the\)|an?\)|up\)|out\))[^()[\]]*[)\]]\P{L}*$)/u,
    /\s+(?=\(?(?:n|v|adj|adv)\.|\((?:n|v|adj|adv|noun|verb|adjective|adverb)\)|\/\S+\/(?!\S))/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'u',
);

function cleaned(part: string): string {
  return tidy(withoutMarkup(part.trim().replace(LIST_MARKER, '')))
    .replace(/^[^\p{L}\d\s]+ |[,;]$/gu, '')
    .replace(/^[([]([^()[\]]*)[)\]]$|^["“](.*)["”]$/, '$1$2');
}

export function hasSeparator(text: string): boolean {
  return SEPARATOR.test(text.trim());
}

/** An answer, and whatever follows its first separator as the hint. */
export function parted(text: string, mark = SEPARATOR): Mended {
  const item = text.trim().replace(LIST_MARKER, '');
  const found = mark.exec(item);
  if (!found) return { answer: cleaned(item) };
  const hint = cleaned(item.slice(found.index + found[0].length));
  return { answer: cleaned(item.slice(0, found.index)), ...(hint && { hint }) };
}

export function itemsOf(text: string, mark: RegExp): Mended[] {
  return text
    .split(mark)
    .map((item) => parted(item.replace(/^(?:and|or) /, '')))
    .filter(({ answer }) => answer);
}
