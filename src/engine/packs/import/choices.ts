// How a table is read. Each is guessed unless the person importing says otherwise.

import { Decisions } from './doubts/doubt';

const LATIN = String.raw`\p{sc=Latin}`;
const OTHER = String.raw`(?:[^\P{L}\p{sc=Latin}]\p{M}*)`;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]`;

function anyOf(...patterns: (RegExp | string)[]): RegExp {
  return new RegExp(patterns.map((one) => new RegExp(one, 'u').source).join('|'), 'u');
}

/**
 * A pattern parts a phrase from its meaning once; a character parts cells as in CSV. With `labels`,
 * each cell has a line of its own, such as "Meaning: …".
 */
export const SEPARATORS = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  bar: '|',
  dash: anyOf(
    /(?:^|\s+)(?:[-–—=→]|--|[-=]>)(?:\s+|$)|\s*(?:[-=]>|[=＝→－]|——)\s*/u,
    /(?<=[\p{L}\p{M}])[-–—]\s+(?![-–—]\s)|(?<=[\p{L}\p{M}][?!)]?)[–—](?=[¿¡]?\p{L})/u,
    // In "der Hund, -e - dog" the first marks an ending.
    /(?<=\S)\s+[-–—](?=\p{L})(?!\S+\s+[-–—=]\s)/u,
    // A bare hyphen joins a word, unless the script changes there or has no hyphens.
    `(?<=${OTHER})-(?=${LATIN})|(?<=${LATIN})-(?=${OTHER})|(?<=${UNSPACED})-`,
  ),
  colon: /:\s+|\s*：\s*|(?<=[\p{L}\p{M}]):(?=\p{L})/u,
  script: anyOf(
    /\s*\u3000\s*/u,
    `(?<=${OTHER})\\s+(?=${LATIN})|(?<=${LATIN}[.)]?)\\s+(?=${OTHER})`,
    `(?<=${UNSPACED})(?:\\s+|(?=${LATIN}{2}))|(?<=${LATIN}{2})(?=${UNSPACED})`,
  ),
  labels: '',
  none: '',
} as const;
export type Separator = keyof typeof SEPARATORS;

export const ROLES = [
  'answer',
  'hint',
  'category',
  'rebus',
  'accepted',
  'prize',
  'value',
  'pack',
  'ignore',
] as const;
export type Role = (typeof ROLES)[number];

export interface ImportChoices {
  readonly separator: Separator;
  /** The line of the headings, or 0 for none. */
  readonly header: number;
  /** What each column holds, from the left. */
  readonly columns: readonly Role[];
  /** Which of a spreadsheet's sheets, from 1. */
  readonly sheet: number;
  /** A text file's, by a name that the web knows. */
  readonly encoding?: string;
  readonly decisions?: Decisions;
  /** Of the words, and of their meanings, as BCP 47 tags. */
  readonly language?: string;
  readonly meaningLanguage?: string;
}

/** How rows become puzzles. */
export type ColumnLayout = Pick<ImportChoices, 'separator' | 'header' | 'columns'>;
