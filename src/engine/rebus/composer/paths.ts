import { wordAllowance } from '../phonetics/hearing';
import { Phrase, Span, startsWord } from './phrase';
import { Step } from './steps';

/** Clues that cover a run of sounds from end to end. */
export interface Path {
  readonly steps: readonly Step[];
  readonly cost: number;
}

interface Trail extends Path {
  /** The cost, plus what was added to steer away from earlier paths. */
  readonly steered: number;
  /** The error so far in the word under way. */
  readonly wordError: number;
}

const BEAM = 5;
const REPEAT = 0.7;
const SECOND_LITERAL = 0.7;
const UNRECOGNISABLE = 6;
const USED_BEFORE = 0.8;

/** The cheapest path, then up to `count` − 1 others that each avoid the clues of those before. */
export function variedPaths(phrase: Phrase, steps: Step[][], span: Span, count: number): Path[] {
  const uses = new Map<Step, number>();
  const found = new Map<string, Path>();
  for (let round = 0; round < 3 * count && found.size < count; round++) {
    const path = cheapestPath(phrase, steps, span, uses);
    found.set(path.steps.map(({ text, end }) => `${text}:${end}`).join(), path);
    for (const used of path.steps) {
      // The same picture cut a sound longer or shorter is no new idea.
      const alike = steps[used.start].filter((step) => used.text && step.text === used.text);
      for (const step of alike) uses.set(step, (uses.get(step) ?? 0) + 1);
    }
  }
  return [...found.values()];
}

function cheapestPath(
  phrase: Phrase,
  steps: Step[][],
  { start, end }: Span,
  uses: ReadonlyMap<Step, number>,
): Path {
  const beams: Trail[][] = Array.from({ length: end + 1 }, () => []);
  beams[start].push({ steps: [], cost: 0, steered: 0, wordError: 0 });
  for (let at = start; at < end; at++) {
    const word = phrase.wordAt[at];
    const allowance = wordAllowance(word.end - word.start);
    for (const step of steps[at]) {
      if (step.end > end) continue;
      const beam = beams[step.end];
      const steering = USED_BEFORE * (uses.get(step) ?? 0);
      for (const trail of beams[at]) {
        const worst = beam.at(BEAM - 1)?.steered ?? Infinity;
        if (trail.steered + step.cost + steering >= worst) break;
        const splitsLetters = step.kind === 'letters' && trail.steps.at(-1)?.kind === 'letters';
        if (splitsLetters && at > word.start) continue;
        const error = trail.wordError + step.error;
        const cost =
          step.cost + repeatCost(phrase, trail, step) + (error > allowance ? UNRECOGNISABLE : 0);
        beam.push({
          steps: [...trail.steps, step],
          cost: trail.cost + cost,
          steered: trail.steered + cost + steering,
          wordError: startsWord(phrase, step.end) ? 0 : error,
        });
        beam.sort((one, other) => one.steered - other.steered).splice(BEAM);
      }
    }
  }
  return beams[end][0];
}

function repeatCost({ wordAt }: Phrase, { steps }: Path, step: Step): number {
  if (step.kind === 'letters') return 0;
  let cost = 0;
  for (const earlier of steps) {
    // A word that is said twice may be drawn twice.
    const sameWord =
      wordAt[earlier.start] !== wordAt[step.start] &&
      wordAt[earlier.start].text === wordAt[step.start].text;
    if (earlier.text === step.text && !sameWord) cost += REPEAT;
    if (earlier.literal && step.literal) return cost + SECOND_LITERAL;
  }
  return cost;
}
