import { planOf } from '../../../../testing/packs';
import { Decision, DoubtKind } from './doubt';

const made = async (text: string, decisions: Record<string, Decision>) =>
  (await planOf(text, { decisions })).puzzles.map(({ answer, hint }) =>
    hint ? `${answer}: ${hint}` : answer,
  );

describe('a decision on lines in doubt', () => {
  const CASES: [DoubtKind, Decision, text: string, puzzles: string[]][] = [
    ['several', 'split', 'rain, train, paint, and snail', ['rain', 'train', 'paint', 'snail']],
    [
      'several',
      'split',
      'fog,low cloud;hail,ice;dew,drops',
      ['fog: low cloud', 'hail: ice', 'dew: drops'],
    ],
    ['several', 'split', '1. rain\t3. boat\n2. train\t4. coat', ['rain', 'boat', 'train', 'coat']],
    ['joined', 'first', 'Cold feet (nerves)\nTop dog', ['Cold feet: nerves', 'Top dog']],
    ['joined', 'keep', 'Cold feet (nerves)\nTop dog', ['Cold feet (nerves)', 'Top dog']],
    ['heading', 'leave', 'Week 1\nrain\ntrain', ['rain', 'train']],
    [
      'comma',
      'last',
      'Phrase, Meaning\nTop dog, the boss\nNo pain, no gain, work',
      ['Top dog: the boss', 'No pain, no gain: work'],
    ],
    ['swapped', 'swap', 'a cloud on the ground\tfog', ['fog: a cloud on the ground']],
    ['pointer', 'option', 'What is ice?,Fog,Hail,2', ['Hail: What is ice?']],
    [
      'meaning',
      'hint',
      'Fog\na low cloud\nHail\nballs of ice',
      ['Fog: a low cloud', 'Hail: balls of ice'],
    ],
    [
      'meaning',
      'hint',
      'What is low?\nFog\nWhat is ice?\nHail',
      ['Fog: What is low?', 'Hail: What is ice?'],
    ],
    ['odd', 'clean', 'rain*\ntrain', ['rain', 'train']],
  ];
  for (const [kind, decision, text, puzzles] of CASES) {
    it(`makes ${JSON.stringify(puzzles)} with ${kind}=${decision}`, async () => {
      expect(await made(text, { [kind]: decision })).toEqual(puzzles);
    });
  }

  const WEEKS = 'Week 1\nrain\nWeek 2\nboat';

  it('is awaited among the problems', async () => {
    const { problems } = await planOf(WEEKS);
    expect(problems.map(({ line, refused }) => [line, refused])).toEqual([
      [1, 'in-doubt'],
      [3, 'in-doubt'],
    ]);
  });

  it('for one line outranks that for its kind', async () => {
    const [{ key }] = (await planOf(WEEKS)).doubts;
    expect(await made(WEEKS, { heading: 'leave', [key]: 'keep' })).toEqual([
      'Week 1',
      'rain',
      'boat',
    ]);
  });

  it('settles nothing if the line does not offer it', async () => {
    expect((await planOf(WEEKS, { decisions: { heading: 'split' } })).problems).toHaveSize(2);
  });
});
