import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { range } from '../../engine/numbers';
import { packToLink } from '../../engine/packs/pack-link';

const PEANUT = { answer: 'Peanut', rebus: '[pea]+[knot]', category: '', accepted: [] };
const CARPET = { answer: '<b>Carpet</b>', rebus: '[car]+[pot]', category: '', accepted: [] };

describe('the workshop', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  const field = (label: string) =>
    studio
      .all('label')
      .find(({ textContent }) => textContent.includes(label))!
      .querySelector<HTMLInputElement>('.field')!;
  function type(label: string, text: string) {
    field(label).value = text;
    field(label).dispatchEvent(new Event('input'));
    studio.wait(0);
  }
  const shelve = (...puzzles: object[]) =>
    studio.storage.put('packs', [{ id: 'a', name: 'Ours', puzzles, prizes: [] }]);
  const answers = () =>
    studio.storage.data('packs').map((pack) => pack.puzzles.map(({ answer }) => answer));
  async function pressWhenThere(name: string) {
    await studio.until(() => studio.button(name));
    studio.press(name);
  }

  it('swaps a clue, undoes it, and keeps the draft over a reload', async () => {
    await studio.load('/workshop');
    type('Your phrase', 'Peanut');
    type('Notation', '[pea]');
    type('Notation', '[pea]+[knot]');
    await pressWhenThere('Swap [pea]');
    await pressWhenThere('Use "p"');
    expect(field('Notation').value).toBe('"p"+[knot]');
    studio.press('Undo');
    await studio.load('/workshop');
    expect([field('Your phrase').value, field('Notation').value]).toEqual([
      'Peanut',
      '[pea]+[knot]',
    ]);
  });

  it('undoes a run of typing as one step', async () => {
    await studio.load('/workshop');
    ['[', '[bee', '[bee]'].forEach((text) => type('Notation', text));
    studio.press('Undo');
    expect(field('Notation').value).toBe('');
    studio.press('Redo');
    expect(field('Notation').value).toBe('[bee]');
  });

  it('advises on a weak rebus but lets it be saved, and names a picture that it lacks', async () => {
    await studio.load('/workshop');
    type('Your phrase', 'Hello');
    type('Notation', 'hello');
    await studio.until(() => studio.text.includes('“hello” is spelled out'));
    studio.press('Save to pack');
    expect(answers()).toEqual([['Hello']]);
    type('Notation', '[unicycle]');
    expect([
      studio.text.includes('no picture of [unicycle]'),
      studio.button('Save to pack'),
    ]).toEqual([true, undefined]);
  });

  it('replaces a pack’s puzzle that was opened for editing', async () => {
    shelve(PEANUT, CARPET);
    await studio.load('/workshop/pack?id=a');
    studio.press('Edit Peanut');
    await studio.until(() => studio.button('Save to pack'));
    type('Your phrase', 'Peanuts');
    studio.press('Save to pack');
    expect(answers()).toEqual([['Peanuts', CARPET.answer]]);
  });

  describe('a puzzle’s other wordings', () => {
    const saved = () => studio.storage.data('packs')[0].puzzles.at(-1).accepted;

    beforeEach(async () => {
      shelve({ ...PEANUT, accepted: ['Goober'] });
      await studio.load('/workshop/pack?id=a');
      studio.press('Edit Peanut');
      await studio.until(() => studio.button('Save to pack'));
    });

    it('do not pass to another phrase, and return with their own', async () => {
      type('Your phrase', 'Carpet');
      type('Notation', CARPET.rebus);
      studio.press('Save to pack');
      expect(saved()).toEqual([]);
      await studio.load('/workshop');
      type('Your phrase', 'peanut!');
      await pressWhenThere('Save to pack');
      expect(saved()).toEqual(['Goober']);
    });

    it('stay when the phrase is composed again after saving', async () => {
      studio.press('Save to pack');
      studio.press('Make a rebus');
      await studio.until(() => studio.all('[aria-label="Rebuses to choose from"]').length);
      studio.press('Save to pack');
      expect(saved()).toEqual(['Goober']);
    });

    it('belong to the stored answer in a draft that does not say whose they are', async () => {
      studio.storage.put('draft', { ...PEANUT, accepted: ['Goober'], origin: null });
      await studio.load('/workshop');
      type('Your phrase', 'Carpet');
      await pressWhenThere('Save to pack');
      expect(saved()).toEqual([]);
    });
  });

  it('undoes the deletion of a pack and then of its puzzle', async () => {
    shelve(PEANUT, CARPET);
    await studio.load('/workshop/pack?id=a');
    expect(studio.text).toContain('<b>Carpet</b>');
    studio.press('Delete Peanut');
    studio.press('Delete this pack');
    expect(answers()).toEqual([]);
    studio.press('Undo');
    studio.press('Undo');
    expect(answers()).toEqual([['Peanut', CARPET.answer]]);
  });

  it('imports the good lines of a pasted list, reports the bad one, and keeps another tab’s pack', async () => {
    await studio.load('/workshop/packs');
    shelve(PEANUT);
    type('Paste phrases', 'Happy birthday\nПривет\nGood night');
    studio.press('Import the list');
    await studio.until(() => studio.text.includes('Made a pack'));
    expect(answers()).toEqual([['Peanut'], ['Happy birthday', 'Good night']]);
    expect(studio.text).toContain('Line 2:');
  });

  it('counts the prizes it adds to a pack, and those it has already or has no room for', async () => {
    const prizes = ['Pizza', ...range(98).map((n) => `Toy ${n}`)].map((name) => ({
      name,
      cents: 100,
    }));
    studio.storage.put('packs', [{ id: 'a', name: 'Ours', puzzles: [], prizes }]);
    await studio.load('/workshop/pack?id=a');
    type('Paste phrases', 'prize,value\npizza,5\nKite,5\nDrum,5');
    studio.press('Import the list');
    await studio.until(() => studio.text.includes('Added'));
    expect(studio.text).toContain(
      'Added 1 prize. Left out 1 prize that the pack has already. Left out 1 prize: a pack holds at most 100.',
    );
    expect(field('Paste phrases').value).toContain('Drum');
    studio.press('Save prizes');
    expect(studio.text).toContain('Saved 100 prizes.');
  });

  it('asks once for a dictionary that is out of reach, and keeps the list for another try', async () => {
    const download = spyOn(window, 'fetch').and.callThrough();
    download
      .withArgs(new URL('library/dictionary.txt', document.baseURI), jasmine.anything())
      .and.rejectWith(new TypeError('Failed to fetch'));
    await studio.load('/workshop/packs', () => studio.button('Try again'));
    download.calls.reset();
    type('Paste phrases', 'One\nTwo\nThree');
    studio.press('Import the list');
    await studio.until(() => studio.text.includes('Nothing was imported.'));
    expect(
      studio.all('[aria-label="Lines that were left out"] li').map((li) => li.textContent),
    ).toEqual([jasmine.stringContaining('The dictionary could not be loaded.')]);
    expect(download.calls.allArgs().filter(([url]) => `${url}`.includes('dictionary')).length).toBe(
      1,
    );
    expect(field('Paste phrases').value).toBe('One\nTwo\nThree');
  });

  it('names a picture that a pack or a link needs and the library lacks', async () => {
    const puzzles = [PEANUT, { ...CARPET, rebus: '[unicycle]' }];
    shelve(...puzzles);
    const link = packToLink({ name: '', puzzles, prizes: [] });
    for (const source of ['pack=a', `shared=${link.ok && link.code}`]) {
      await studio.load(`/play?player=Ann&${source}`, () => studio.text.includes('Go home'));
      expect(studio.text).toContain(
        'Puzzle 2 of this pack cannot be drawn. There is no picture of [unicycle].',
      );
    }
  });

  it('changes nothing when a long import is cancelled', async () => {
    await studio.load('/workshop/packs');
    type('Paste phrases', Array.from({ length: 2000 }, (_, index) => `Room ${index}`).join('\n'));
    studio.press('Import the list');
    await studio.until(
      () => studio.find<HTMLProgressElement>('[aria-label="Importing"]').value > 0,
    );
    studio.press('Cancel');
    await studio.until(() => studio.text.includes('Cancelled. Nothing was changed.'));
    expect(studio.storage.data('packs')).toBeUndefined();
  });

  it('plays each of a pack’s puzzles with its prizes, and then the library’s', async () => {
    shelve(PEANUT, CARPET);
    await studio.load('/workshop/pack?id=a');
    type('One a line, with', 'No homework $250');
    studio.press('Save prizes');
    studio.press('Play');
    studio.press('Play solo');
    await studio.until(() => studio.phase === 'call');
    expect(JSON.stringify(table.saved.deal)).toContain('"name":"No homework","cents":25000');
    const played: string[] = [];
    for (let game = 0; game < 2; game++) {
      played.push(table.saved.puzzle.answer);
      await table.giveUp();
      studio.settle();
      await table.playAgain();
    }
    expect(played).toEqual(jasmine.arrayWithExactContents(['Peanut', CARPET.answer]));
    expect(table.saved.puzzle.id).toMatch(/^\d+$/);
  });

  it('lays out a worksheet with the answers only in its key', async () => {
    shelve(PEANUT, CARPET);
    await studio.load('/workshop/worksheet?pack=a');
    await studio.until(() => studio.all('.puzzles img').length === 2);
    expect(studio.all('section').map(({ textContent }) => textContent.includes('Peanut'))).toEqual([
      false,
      true,
    ]);
  });
});
