import { Homework } from '../engine/packs/homework/homework';
import { CodeFault } from '../engine/packs/links/sealed-code';
import { pairsReportWords } from './ending';
import { Words, counted, say } from './wording';

const FAULTS: Words<CodeFault> = {
  'cut-off-link': 'This result’s link is cut short. Copy the whole of it, or ask for it again.',
  'damaged-link': 'This result’s link is damaged. Ask for it to be sent again.',
  'large-link': 'This link holds more than a result can. Ask for it to be sent again.',
  'newer-link': 'This result is from a newer version of the game. Update the game to open it.',
};

export function resultFaultWords(fault: CodeFault): string {
  return say<CodeFault>(FAULTS, fault);
}

export function homeworkTitle({ title }: Homework): string {
  return title || 'Homework';
}

/** Of a result, which has one try. */
export function scoreIn({ total, tries: [sent] }: Homework): string {
  return pairsReportWords({ ...sent, total });
}

/** What came of reading some results, of which `added` were news. */
export function gatheredWords(read: number, added: number): string {
  const repeats = read - added;
  const sentences = [
    added ? `Added ${counted(added, 'result')}.` : 'Nothing was added.',
    repeats === 1 ? '1 was here already, and counts once.' : '',
    repeats > 1 ? `${repeats} were here already, and count once.` : '',
  ];
  return sentences.filter(Boolean).join(' ');
}

/** "Jan 15, 2027, 9:30 AM". */
export function whenWords(at: number): string {
  return new Date(at).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
}
