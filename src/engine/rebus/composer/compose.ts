import { sum } from '../../numbers';
import { CheckerKit, MIN_PICTURE_SHARE, spelledOutWords } from '../checker';
import { rudenessIn } from '../decency/rudeness';
import { MAX_CLUES, formatRebus } from '../notation';
import { hear } from '../phonetics/hearing';
import { strainLimit, strainsOf } from '../phonetics/strains';
import { SoundTree } from './inventory';
import { Path, variedPaths } from './paths';
import { PhraseFault, phraseFault, readPhrase } from './phrase';
import { arrange } from './rows';
import { clueWriter } from './spelling';
import { ClueStep, stepsOf, withDearLetters } from './steps';

export interface Candidate {
  readonly rebus: string;
  /** The share of the phrase's sounds that pictures and numerals carry, from 0 to 1. */
  readonly pictureShare: number;
  readonly strains: number;
}

export type ComposerFault = PhraseFault | { readonly refused: 'only-rude' };

/** Several different rebuses, best first, or why there can be none. */
export type Composition =
  | { readonly ok: true; readonly candidates: readonly Candidate[] }
  | ({ readonly ok: false } & ComposerFault);

const CANDIDATES = 5;
/** Of those, how many are sought with no strain at all. */
const TRUE_CANDIDATES = 4;
const MAX_SOUNDS = 64;
/** Smaller pictures cannot be made out on a phone. */
const SMALLEST_PICTURE = 90;

// In the units of a step's cost.
const MISSED_WORD = 3;
const SPELLED_OUT = 2;
const PER_PICTURE_SHARE = 4;
const LAYOUT_WEIGHT = 0.15;

export function compose(text: string, tree: SoundTree, kit: CheckerKit): Composition {
  const fault = phraseFault(text);
  if (fault) return { ok: false, ...fault };
  const phrase = readPhrase(text, kit.dictionary);
  const end = phrase.sounds.length;
  if (end > MAX_SOUNDS) return { ok: false, refused: 'long-phrase' };

  const write = clueWriter(phrase);
  const steps = stepsOf(phrase, tree);
  const spoilers = (path: readonly ClueStep[]): ClueStep[] =>
    rudenessIn(write(path), text, kit.dictionary).flatMap((rude) =>
      path.slice(rude.start, rude.end),
    );
  const paths = (from: ClueStep[][], strains: number, count: number): Path[] =>
    variedPaths(phrase, from, { start: 0, end, strains, count, spoilers });
  const limit = strainLimit(text);
  const found = [...paths(steps, 0, TRUE_CANDIDATES), ...paths(steps, limit, 2)];
  if (found.every((path) => picturedSounds(path) < MIN_PICTURE_SHARE * end)) {
    found.push(...[0, limit].flatMap((strains) => paths(withDearLetters(steps), strains, 1)));
  }
  if (found.length === 0) return { ok: false, refused: 'only-rude' };

  const ranked = found
    .filter((path) => path.steps.length <= MAX_CLUES)
    .map((path) => ({ path, clues: write(path.steps) }))
    .filter(
      ({ clues }, at, all) =>
        all.findIndex((other) => formatRebus(other.clues) === formatRebus(clues)) === at,
    )
    .map(({ path, clues }) => ({ path, rows: arrange(clues, kit.lettering) }))
    .filter(({ rows }) => rows.smallest >= SMALLEST_PICTURE)
    .map(({ path, rows: { rebus, cost: untidiness } }) => {
      const { missedWords, pictureShare } = hear(rebus, text, kit.dictionary);
      const strains = strainsOf(rebus, text, kit.dictionary).length;
      const cost =
        path.cost +
        LAYOUT_WEIGHT * untidiness +
        MISSED_WORD * missedWords.length +
        SPELLED_OUT * spelledOutWords(text, rebus).length -
        PER_PICTURE_SHARE * pictureShare;
      return { candidate: { rebus: formatRebus(rebus), pictureShare, strains }, cost };
    })
    .sort((one, other) => one.candidate.strains - other.candidate.strains || one.cost - other.cost)
    .map(({ candidate }) => candidate);
  // Letters alone are no rebus, so they are offered only when nothing else is fair.
  const pictured = ranked.filter(
    ({ pictureShare, strains }) => pictureShare > 0 && strains <= limit,
  );
  const candidates = (pictured.length ? pictured : ranked).slice(0, CANDIDATES);
  return candidates.length ? { ok: true, candidates } : { ok: false, refused: 'long-phrase' };
}

function picturedSounds({ steps }: Path): number {
  return sum(
    steps.map(({ kind, start, end }) => (['picture', 'numeral'].includes(kind) ? end - start : 0)),
  );
}
