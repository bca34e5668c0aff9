import { CheckerKit } from '../checker';
import { MAX_CLUES, formatRebus } from '../notation';
import { MAX_DISTANCE, hear } from '../phonetics/hearing';
import { SoundTree } from './inventory';
import { variedPaths } from './paths';
import { TOO_LONG, phraseFault, readPhrase } from './phrase';
import { arrange } from './rows';
import { clueWriter } from './spelling';
import { stepsOf } from './steps';

export interface Candidate {
  readonly rebus: string;
  /** The share of the phrase's sounds that pictures and numerals carry, from 0 to 1. */
  readonly pictureShare: number;
}

/** Several different rebuses, best first, or why there can be none. */
export type Composition =
  | { readonly ok: true; readonly candidates: readonly Candidate[] }
  | { readonly ok: false; readonly error: string };

const CANDIDATES = 5;
const ENOUGH_PICTURES = 0.55;
const MAX_SOUNDS = 64;
/** Smaller pictures cannot be made out on a phone. */
const SMALLEST_PICTURE = 90;

// In the units of a step's cost.
const MISSED_WORD = 3;
const TOO_DISTANT = 2;
const FEW_PICTURES = 6;
const LAYOUT_WEIGHT = 0.3;

export function compose(text: string, tree: SoundTree, kit: CheckerKit): Composition {
  const fault = phraseFault(text);
  if (fault) return { ok: false, error: fault };
  const phrase = readPhrase(text, kit.dictionary);
  const end = phrase.sounds.length;
  if (end > MAX_SOUNDS) return { ok: false, error: TOO_LONG };

  const write = clueWriter(phrase);
  const candidates = variedPaths(phrase, stepsOf(phrase, tree), { start: 0, end }, CANDIDATES)
    .filter(({ steps }) => steps.length <= MAX_CLUES)
    .map((path) => ({ path, rows: arrange(write(path.steps), kit.lettering) }))
    .filter(({ rows }) => rows.smallest >= SMALLEST_PICTURE)
    .map(({ path, rows }) => {
      const { missedWords, distance, pictureShare } = hear(rows.rebus, text, kit.dictionary);
      const cost =
        path.cost +
        LAYOUT_WEIGHT * rows.cost +
        MISSED_WORD * missedWords.length +
        (distance > MAX_DISTANCE ? TOO_DISTANT : 0) +
        FEW_PICTURES * Math.max(0, ENOUGH_PICTURES - pictureShare);
      return { rebus: formatRebus(rows.rebus), pictureShare, cost };
    })
    .sort((one, other) => one.cost - other.cost)
    .filter(({ rebus }, index, all) => all.findIndex((other) => other.rebus === rebus) === index)
    .map(({ rebus, pictureShare }) => ({ rebus, pictureShare }));
  return candidates.length ? { ok: true, candidates } : { ok: false, error: TOO_LONG };
}
