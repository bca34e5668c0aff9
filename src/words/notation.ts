import { DrawingFault } from '../engine/rebus/drawing-fault';
import { Words, say } from './wording';

export const DRAWING_FAULTS: Words<DrawingFault> = {
  'no-clues': 'The rebus has no clues.',
  'stray-plus': 'A + needs a clue on each side.',
  'stray-bracket': 'A picture is one word in square brackets, like [bee].',
  'stray-quote': 'Quotation marks hold one letter, like "u".',
  'stray-character': ({ text }) =>
    `A rebus cannot hold “${text}”. Use a–z, digits, [pictures], + and /.`,
  'clues-touch': ({ text }) => `Put a + or a space before ${text}.`,
  'many-clues': ({ most }) => `The board holds at most ${most} clues.`,
  'many-rows': ({ most }) => `The board holds at most ${most} rows.`,
  'no-such-picture': ({ word }) => `There is no picture of [${word}].`,
};

export function drawingFaultWords(fault: DrawingFault): string {
  return say<DrawingFault>(DRAWING_FAULTS, fault);
}

/** A puzzle is named by its place, from 1, because its answer is a secret. */
export function undrawableWords(puzzle: number, fault: DrawingFault): string {
  return `Puzzle ${puzzle} of this pack cannot be drawn. ${drawingFaultWords(fault)}`;
}
