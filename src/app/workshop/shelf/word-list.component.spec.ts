import { TestApp } from '../../../testing/test-app';
import { Workbench } from '../../../testing/workbench';

const word = (answer: string, hint: string) => ({
  answer,
  hint,
  rebus: '',
  category: '',
  accepted: [],
});
const PAGE = '/workshop/pack?id=a';

describe('a pack’s words', () => {
  const app = TestApp.forEachSpec();
  const bench = new Workbench(app);
  const saved = () => bench.saved.map(({ answer, hint }) => `${answer}: ${hint}`);

  function add(answer: string, meaning: string) {
    bench.type('Word', answer);
    bench.type('Meaning', meaning);
    app.press('Add the word');
  }

  beforeEach(async () => {
    bench.shelve(word('Carpet', 'Underfoot'), word('el', 'the'));
    await app.load(PAGE);
  });

  it('offer a pairs wall from the third on', () => {
    expect(app.button('Pairs wall')).toBeUndefined();
    add('Comet', 'It has a tail');
    app.press('Pairs wall');
    expect(app.text).toContain('Who is playing?');
  });

  it('offer no prize wall while none has a rebus', () => {
    expect(app.button('Play')).toBeUndefined();
  });

  it('tell apart two that differ by an accent', () => {
    add('él', 'he');
    expect(saved()).toEqual(['Carpet: Underfoot', 'el: the', 'él: he']);
  });

  it('refuse a pair that is there already', () => {
    add('Carpet', 'Underfoot');
    expect(app.text).toContain('is in this list already');
  });

  it('refuse a word that no link or file could carry', () => {
    add('+', 'Plus');
    expect(app.text).toContain('A word needs a letter or a digit.');
  });

  it('may have two meanings, each deleted alone', () => {
    add('Carpet', 'To tell off');
    app.click('[aria-label="Words"] li:last-child [aria-label="Delete Carpet"]');
    expect(saved()).toEqual(['Carpet: Underfoot', 'el: the']);
  });

  it('are edited in place, through a reload', async () => {
    app.press('Edit Carpet');
    bench.type('Word', 'Rug');
    await app.load(PAGE);
    app.press('Save');
    expect(saved()).toEqual(['Rug: Underfoot', 'el: the']);
  });

  it('can be given a rebus later, and keep their meaning and place', async () => {
    app.press('Make a rebus for Carpet');
    await bench.finished();
    app.press('Save to pack');
    expect(saved()).toEqual(['Carpet: Underfoot', 'el: the']);
    expect(bench.saved[0].rebus).toContain('[');
  });

  it('take more from a list, with no rebus composed', async () => {
    add('Comet', 'It has a tail');
    bench.type('Paste phrases', 'Orbit\tA path round a star\nTide\tThe rise of the sea');
    app.press('Import the list');
    await app.until(() => app.button('Save 2 puzzles'));
    app.press('Save 2 puzzles');
    await app.until(() => app.text.includes('Added 2'));
    expect(bench.saved.map(({ rebus }) => rebus)).toEqual(['', '', '', '', '']);
  });

  it('are offered no rebus once the pack is in another language', () => {
    bench.type('Words are in', 'es');
    expect(app.button('Make a rebus for el')).toBeUndefined();
    expect(app.storage.data('packs')[0].meaningLanguage).toBe('en');
  });
});
