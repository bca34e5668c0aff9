import fc from 'fast-check';
import { awkwardText, planOf, worded } from '../../../testing/packs';
import { noteWords } from '../../../words/import';
import { ROLES, SEPARATORS, Separator } from './choices';

const ICE = ['Break the ice', 'Under the weather'];
const MEANINGS = ['to start a conversation', 'slightly ill'];
const withMeanings = (between: string) =>
  ICE.map((phrase, at) => phrase + between + MEANINGS[at]).join('\n');

describe('planning an import', () => {
  const LISTS: Record<string, [text: string, answers: string[], hints?: string[]]> = {
    'parts of speech': [
      'Noun\nVerb\nPhrase\nSentence\nAdjective',
      ['Noun', 'Verb', 'Phrase', 'Sentence', 'Adjective'],
    ],
    'words of arithmetic': [
      'Sum\nProduct\nAnswer\nFraction',
      ['Sum', 'Product', 'Answer', 'Fraction'],
    ],
    'a spelling list that starts with “word”': [
      'word\nworld\nwork\nworm',
      ['word', 'world', 'work', 'worm'],
    ],
    'a spelling list under “Word”': ['Word\nworld\nwork', ['world', 'work']],
    'phrases and their category': ['Break the ice\tIdioms\nUnder the weather\tIdioms', ICE],
    'a vocabulary sheet': [
      'Word,Definition,Sentence\nhabitat,where an animal lives,A pond is a habitat.\npredator,an animal that hunts,The owl is a predator.',
      ['habitat', 'predator'],
      ['where an animal lives', 'an animal that hunts'],
    ],
    'a space after each comma': [
      'Word, Definition\nhabitat, where an animal lives\npredator, an animal that hunts, kills and eats',
      ['habitat', 'predator'],
      ['where an animal lives', 'an animal that hunts, kills and eats'],
    ],
    titles: [
      'Title,Year\nTreasure Island,1883\nBlack Beauty,1877',
      ['Treasure Island', 'Black Beauty'],
    ],
    'flash cards': [withMeanings('\t'), ICE, MEANINGS],
    'a title with a dash of its own': [
      `### Idioms – Week 3\n\n${withMeanings(' – ')}`,
      ICE,
      MEANINGS,
    ],
    'flash cards with settings and markup': [
      '#separator:tab\n#html:true\n<b>Break</b> the&nbsp;ice\tto start a conversation\nUnder the weather<br>\tslightly ill',
      ICE,
      MEANINGS,
    ],
    'a quiz': [
      'Question Text,Answer 1,Correct Answer\nto start a conversation,No,Break the ice\nslightly ill,No,Under the weather',
      ICE,
      MEANINGS,
    ],
    'meanings after a dash': [withMeanings(' - '), ICE, MEANINGS],
    'numbered meanings after a colon': [withMeanings(': ').replace(/^/gm, '1. '), ICE, MEANINGS],
    'numbers in a column of their own': [withMeanings('\t').replace(/^/gm, '7\t'), ICE, MEANINGS],
    'a chat’s table': [
      '| Idiom | Meaning |\n|---|---|\n| **Break the ice** | to start a conversation |\n| Under the weather | slightly ill |',
      ICE,
      MEANINGS,
    ],
    'one title with a colon': [
      'Frozen: The Musical\nPeter Pan\nAnnie',
      ['Frozen: The Musical', 'Peter Pan', 'Annie'],
    ],
    'a word processor’s bullets': [
      'o\tBreak the ice\n\uf0a7\tUnder the weather\na) Hit the books\nII. Call it a day\n\u27a2 Sit tight\vHang in there',
      [...ICE, 'Hit the books', 'Call it a day', 'Sit tight', 'Hang in there'],
    ],
    initials: ['A. A. Milne\nE. B. White', ['A. A. Milne', 'E. B. White']],
    'a spreadsheet’s errors': ['answer\nBreak the ice\n#N/A\n#REF!\nUnder the weather', ICE],
    'a stray quotation mark': [
      'answer,category\n"Hi" she said,Talk\nBreak the ice, "Odd, old"',
      ['"Hi" she said', 'Break the ice'],
    ],
    'JSON under a comment': [
      '// my pack\n{ "format": "concentration-pack", "version": 1,\n  "puzzles": [{ "answer": "Sit tight" }] }',
      ['Sit tight'],
    ],
  };
  for (const [name, [text, answers, hints = []]] of Object.entries(LISTS)) {
    it(`reads ${name}`, async () => {
      const { puzzles } = await planOf(text);
      expect(puzzles.map(({ answer }) => answer)).toEqual(answers);
      expect(puzzles.flatMap(({ hint }) => hint ?? [])).toEqual(hints);
    });
  }

  it('keeps a puzzle whose category is too long, and says what it cut', async () => {
    const { puzzles, notes } = await planOf(
      'answer,category\nBreak the ice,Things that people say when they meet for the very first time',
    );
    expect(puzzles.map(({ category }) => category)).toEqual([
      'Things that people say when they meet…',
    ]);
    expect(notes).toEqual([{ line: 2, code: 'category-shortened' }]);
  });

  it('does not value a prize by a spreadsheet’s error, and reads cents that are in quotes', async () => {
    expect(worded((await planOf('prize,value\nKite,#REF!')).problems)[0].message).toContain(
      'not a clear value',
    );
    const json =
      '{"format":"concentration-pack","version":1,"prizes":[{"name":"Kite","cents":"500"}]}';
    expect((await planOf(json)).prizes[0].cents).toBe(500);
  });

  it('reads a prize’s value from its name, or as a spreadsheet writes it', async () => {
    const { prizes } = await planOf('prize,value\nSticker ($5),\nPony,1.2505E+03');
    expect(prizes.map(({ name, cents }) => `${name} ${cents}`)).toEqual([
      'Sticker 500',
      'Pony 125050',
    ]);
  });

  it('names its doubt, until a choice settles it', async () => {
    const text = 'word\nworld\nwork';
    expect(noteWords((await planOf(text)).notes[0])).toContain('could be the header');
    const { puzzles, notes, skipped } = await planOf(text, { header: 1 });
    expect(puzzles.map(({ answer }) => answer)).toEqual(['world', 'work']);
    expect(skipped).toEqual([{ line: 1, code: 'header' }]);
    expect(notes).toEqual([]);
  });

  it('takes the columns as chosen', async () => {
    const { puzzles } = await planOf(withMeanings('\t'), { columns: ['category', 'answer'] });
    expect(puzzles[1]).toEqual({
      line: 2,
      answer: MEANINGS[1],
      category: ICE[1],
      rebus: '',
      accepted: [],
    });
  });

  it('accounts for every line with text, in any table under any choices', async () => {
    const cell = fc.oneof(
      awkwardText(8).filter((text) => !/[{[]/.test(text)),
      fc.constantFrom(
        'answer',
        'Word',
        'prize',
        'value',
        'hint',
        'Go',
        'Sit tight',
        '#N/A',
        '"u" [eye]',
        '"a\nb"',
        '<br>',
        '# Note',
        'sep=;',
        '1.',
        'a - b',
        '5',
      ),
    );
    const tables = fc
      .tuple(
        fc.array(fc.array(cell, { minLength: 1, maxLength: 4 }), { maxLength: 8 }),
        fc.constantFrom(...',;\t|'),
      )
      .map(([rows, mark]) => rows.map((cells) => cells.join(mark)).join('\n'));
    const choices = fc.record(
      {
        separator: fc.constantFrom(...(Object.keys(SEPARATORS) as Separator[])),
        header: fc.constant(0),
        columns: fc
          .shuffledSubarray([...ROLES], { maxLength: 4 })
          .filter((roles) => roles.includes('answer')),
      },
      { requiredKeys: [] },
    );
    const property = fc.asyncProperty(tables, choices, async (text, chosen) => {
      const { puzzles, problems, skipped } = await planOf(text, chosen);
      const told = new Set([...puzzles, ...problems, ...skipped].map(({ line }) => line));
      const lines = text.split('\n');
      const untold = lines.filter((content, at) => content.trim() && !told.has(at + 1));
      return untold.length === 0 && [...told].every((line) => line <= lines.length);
    });
    await expectAsync(fc.assert(property, { seed: 14, numRuns: 3000 })).toBeResolved();
  });
});
