import { NotationFault, parseRebus, picturesOf } from './notation';

export type DrawingFault =
  NotationFault | { readonly refused: 'no-such-picture'; readonly word: string };

/** Why a rebus cannot be drawn at all, if it cannot. */
export function drawingFault(
  notation: string,
  vocabulary: ReadonlySet<string>,
): DrawingFault | null {
  const parsed = parseRebus(notation);
  if (!parsed.ok) return parsed;
  const word = picturesOf(parsed.rebus).find((picture) => !vocabulary.has(picture));
  return word ? { refused: 'no-such-picture', word } : null;
}
