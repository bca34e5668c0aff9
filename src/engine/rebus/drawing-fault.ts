import { parseRebus, picturesOf } from './notation';

/** Why a rebus cannot be drawn at all, if it cannot. */
export function drawingFault(notation: string, vocabulary: ReadonlySet<string>): string | null {
  const parsed = parseRebus(notation);
  if (!parsed.ok) return parsed.error;
  const unknown = picturesOf(parsed.rebus).find((word) => !vocabulary.has(word));
  return unknown ? `There is no picture of [${unknown}].` : null;
}
