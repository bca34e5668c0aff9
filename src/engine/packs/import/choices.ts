// How a table is read. Each is guessed unless the person importing says otherwise.

import { Decisions } from './doubts/doubt';

/**
 * A pattern parts a phrase from its meaning once; a character parts cells as in CSV. With `labels`,
 * each cell has a line of its own, such as "Meaning: …".
 */
export const SEPARATORS = {
  tab: '\t',
  semicolon: ';',
  comma: ',',
  bar: '|',
  dash: /(?:^|\s+)(?:[-–—=→]|--|[-=]>)(?:\s+|$)|(?<=\p{L})[-–—]\s+(?![-–—]\s)|(?<=\S)\s+[-–—](?=\p{L})|(?<=\p{L})—(?=\p{L})/u,
  colon: /:\s+/,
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
}

/** How rows become puzzles. */
export type ColumnLayout = Pick<ImportChoices, 'separator' | 'header' | 'columns'>;
