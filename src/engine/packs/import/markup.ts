import { decodeHTMLStrict } from 'entities/decode';

const LINE_BREAK = /<\/?(?:br|div|p|li|ul|ol)\b[^<>]*>/gi;
const STYLING =
  /<\/?(?:b|i|u|s|em|strong|span|font|mark|sub|sup|small|a|img)(?:\s[^<>]*)?\/?>|\[sound:[^\]]*\]/gi;
const CLOZE = /\{\{c\d+::([^:{}]*)(?:::[^{}]*)?\}\}/g;
const EMPHASIS =
  /(?<![\p{L}\d*_])(\*{1,3}|_{1,2}|`)(?=[\p{L}\d"“'‘(])([^*_`]+)(?<=\S)\1(?![\p{L}\d*_])/gu;

/** A cell's words, without the HTML of flash cards or the Markdown of chats. */
export function withoutMarkup(cell: string): string {
  return decodeHTMLStrict(cell.replace(LINE_BREAK, ' ').replace(STYLING, ''))
    .replace(CLOZE, '$1')
    .replace(EMPHASIS, '$2');
}

/** A flash card with a gap asks for what fills it. */
export function clozeIn(cell: string): { answer: string; hint: string } | null {
  const [gap, answer] = [...cell.matchAll(CLOZE)].at(0) ?? [];
  if (!gap || !answer) return null;
  return { answer: withoutMarkup(answer), hint: withoutMarkup(cell.replace(gap, '…')) };
}
