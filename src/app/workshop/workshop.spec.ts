import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';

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
