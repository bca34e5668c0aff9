// Measures the judge on a list of real misspellings, whose licence keeps it out of this project.
// Usage: tsx tools/bench/misspellings.ts FILE, where FILE is JSON: { "misspelling": "word,other word" }.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../src/engine/random';
import { createJudge } from '../../src/engine/rebus/judge/judge';
import { wordFile } from '../library/word-file';
import { percent } from './figures';

interface Entry {
  readonly typed: string;
  readonly word: string;
}

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Name the list of misspellings. docs/speed.md says where to get it.');
  process.exit(2);
}

const judge = createJudge(wordFile());
const isTaken = ({ typed, word }: Entry): boolean =>
  judge({ answer: `Big ${word} today`, accepted: [] }, `big ${typed} today`) === 'right';

function report(name: string, entries: readonly Entry[]): void {
  const { length } = entries.filter(isTaken);
  console.log(`${name}: ${length} of ${entries.length} taken, ${percent(length / entries.length)}`);
}

/** Split by the right word, so that no word is in both halves. The judge must not be tuned on these. */
function isHeldOut({ word }: Entry): boolean {
  return createHash('sha256').update(word.toLowerCase()).digest()[0] % 2 === 1;
}

const entries = Object.entries(
  JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>,
).map(([typed, words]): Entry => ({ typed, word: words.split(',')[0].trim() }));
const heldOut = entries.filter(isHeldOut);
const random = seededRandom('misspellings');
const lookAlikes = heldOut.flatMap(({ typed, word }) => {
  const others = heldOut.filter(
    (other) =>
      other.word !== word && other.word[0] === word[0] && other.word.length === word.length,
  );
  return others.length ? [{ typed, word: random.pick(others).word }] : [];
});

report('Held-out half', heldOut);
report(
  'Tuning half',
  entries.filter((entry) => !isHeldOut(entry)),
);
report('For another word of the same length and initial', lookAlikes);
