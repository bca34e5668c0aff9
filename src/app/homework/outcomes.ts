import { Gathering } from '../data/reports/homework.service';

/** What is wrong after results were gathered, if anything is. */
export const TROUBLES: Readonly<Record<Gathering['outcome'], string>> = {
  saved: '',
  'in-memory':
    'This browser cannot store results, so they last only until this page closes. Download the CSV before you leave.',
  full: 'This browser’s storage is full, so nothing was added. Download an old report and delete it to make room.',
  'no-space':
    'The reports have used all of their space, so nothing was added. Download an old one and delete it to make room.',
};
