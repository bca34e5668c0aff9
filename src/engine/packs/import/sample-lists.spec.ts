import { readFileSync, readdirSync } from 'node:fs';
import { inProject } from '../../../../tools/library/paths';
import { loadPuzzles } from '../../../../tools/library/puzzles';
import { planOf } from '../../../testing/packs';
import { range } from '../../numbers';
import { seededRandom } from '../../random';

interface Sample {
  name: string;
  text: string;
  answers: string[];
  /** Leaving the unclear lines in doubt will do. A wrong puzzle never will. */
  orDoubts?: boolean;
}

const read = (path: string) => readFileSync(inProject(path), 'utf8');
const samples = readdirSync(inProject('src/testing/lists')).flatMap((file): Sample[] =>
  JSON.parse(read(`src/testing/lists/${file}`)),
);

describe('importing lists', () => {
  for (const { name, text, answers, orDoubts } of samples) {
    it(`${name}: ${orDoubts ? 'nothing is wrong or lost unasked' : 'it is read outright'}`, async () => {
      const { puzzles, doubts } = await planOf(text);
      const made = puzzles.map(({ answer }) => answer);
      if (!orDoubts) return expect({ made, doubts }).toEqual({ made: answers, doubts: [] });
      const wrong = made.filter((answer) => !answers.includes(answer));
      const inDoubt = JSON.stringify(doubts);
      const lost = answers.filter((answer) => !made.includes(answer) && !inDoubt.includes(answer));
      expect({ wrong, lost }).toEqual({ wrong: [], lost: [] });
    });
  }

  const phrases = [...new Set(read('tools/bench/phrases.txt').trim().split('\n'))];
  const words = [...new Set(phrases.join(' ').match(/\b[a-z]{4,}\b/g))];
  const CLEAN = {
    'the library’s answers': loadPuzzles().map(({ answer }) => answer),
    'everyday phrases': phrases,
    'single words': words,
    'words and phrases, mixed': seededRandom('mixed').shuffle([...phrases, ...words]),
  };
  const SIZES = [3, 5, 10, 25];
  const LISTS_OF_A_SIZE = 250;

  for (const [name, lines] of Object.entries(CLEAN)) {
    it(`a list of all of ${name} raises no doubt`, async () => {
      expect((await planOf(lines.join('\n'))).doubts).toEqual([]);
    });

    it(`under 4% of short lists of ${name} raise a doubt`, async () => {
      const random = seededRandom(name);
      const lists = SIZES.flatMap((size) =>
        range(LISTS_OF_A_SIZE).map(() => random.shuffle(lines).slice(0, size).join('\n')),
      );
      const plans = await Promise.all(lists.map((list) => planOf(list)));
      const { length } = plans.filter(({ doubts }) => doubts.length > 0);
      setSpecProperty('count', `${length} of ${lists.length}`);
      expect(length).toBeLessThan(0.04 * lists.length);
    });
  }
});
