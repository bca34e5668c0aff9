import sample from '../../testing/stored/unsaved-1.json';
import { TestApp } from '../../testing/test-app';
import { Workbench } from '../../testing/workbench';

const PEANUT = { answer: 'Peanut', rebus: '[pea]+[knot]', category: '', accepted: [] };
const PACK = '/workshop/pack?id=a';

describe('what is half typed in the workshop', () => {
  const app = TestApp.forEachSpec();
  const bench = new Workbench(app);

  /** The box keeps the focus, so there is no `change`. */
  function startTyping(label: string, text: string) {
    bench.field(label).value = text;
    bench.field(label).dispatchEvent(new Event('input'));
    app.wait(0);
  }

  beforeEach(async () => {
    bench.shelve(PEANUT);
    await app.load(PACK);
  });

  for (const [label, text] of [
    ['Pack name', 'Room 1'],
    ['Paste phrases', 'rain\ntra'],
    ['One a line, with', 'Kite $5\nDru'],
  ]) {
    it(`is in “${label}” after a reload`, async () => {
      startTyping(label, text);
      await app.load(PACK);
      expect(bench.field(label).value).toBe(text);
    });
  }

  it('is in a link’s message after a reload', async () => {
    app.press('Share');
    startTyping('A message', 'Good lu');
    await app.load(PACK);
    app.press('Share');
    expect(bench.field('A message').value).toBe('Good lu');
  });

  it('is not the message of the next puzzle', async () => {
    await app.go('/workshop');
    await bench.write(PEANUT);
    app.press('Share');
    startTyping('A message', 'For you, Bob');
    app.press('Close');
    await bench.write({ answer: 'Carpet', rebus: '[car]+[pot]' });
    app.press('Share');
    expect(bench.field('A message').value).toBe('');
  });

  it('keeps the space at the end of a name, and an emptied box, while it is typed', () => {
    for (const text of ['Room ', '']) {
      startTyping('Pack name', text);
      expect(bench.field('Pack name').value).toBe(text);
    }
  });

  it('is not replaced by another tab’s list', () => {
    startTyping('Paste phrases', 'Mine');
    app.fromOtherTab('unsaved', { a: { list: 'Theirs' } }, 1);
    expect(bench.field('Paste phrases').value).toBe('Mine');
  });

  it('opens from version 1', async () => {
    app.storage.put('unsaved', sample.data, sample.version);
    await app.load(PACK);
    expect(bench.field('One a line, with').value).toBe('Kite $5\nDru');
    await app.go('/workshop/packs', () => app.button('Save 2 puzzles'));
    expect(app.text).toContain('You chose to leave it out.');
  });
});
