import { range } from '../../../engine/numbers';
import { Greeting, packFromLink, packToLink } from '../../../engine/packs/links/pack-link';
import { seededRandom } from '../../../engine/random';
import { Studio } from '../../../testing/studio';
import { Table } from '../../../testing/table';
import { Workbench } from '../../../testing/workbench';
import { FETCH_LIBRARY_FILE } from '../../data/library/library.service';

const CARPET = { answer: 'Carpet', rebus: '[car]+[pot]', category: '', accepted: [] };

describe('sharing', () => {
  const studio = Studio.forEachSpec();
  const bench = new Workbench(studio);
  const table = new Table(studio);

  const address = () => studio.find<HTMLTextAreaElement>('[aria-label="The link"]').value;
  const sendBack = () =>
    studio.all('a').find(({ textContent }) => textContent.includes('Send one back'));
  function invitation(greeting?: Greeting) {
    const link = packToLink({ name: '', puzzles: [CARPET], prizes: [] }, greeting);
    return `/shared?p=${link.ok && link.code}`;
  }
  async function playSolo() {
    studio.press('Play solo');
    await studio.until(() => studio.phase === 'call');
    await table.arrived();
  }
  async function giveUp() {
    await table.giveUp();
    studio.settle();
    studio.press('Skip');
    await studio.until(() => !studio.button('Skip'));
  }

  it('puts a name, a message and the hint in the link, and keeps the typing', async () => {
    await studio.load('/workshop');
    await bench.write(CARPET);
    bench.type('Hint', 'Underfoot');
    studio.press('Share');
    bench.type('Your name', 'Ann');
    bench.type('A message', 'Good luck');
    studio.press('Close');
    studio.press('Share');
    expect(packFromLink(address().split('p=')[1])).toEqual({
      ok: true,
      pack: { name: '', puzzles: [{ ...CARPET, hint: 'Underfoot' }], prizes: [] },
      greeting: { sender: 'Ann', message: 'Good luck' },
    });
  });

  it('shows them as text, and offers to send one back at the end', async () => {
    await studio.load(invitation({ sender: '<i>Ann</i>', message: '<b>Hi</b> & bye' }));
    expect(studio.text).toContain('A puzzle for you from <i>Ann</i>');
    expect(studio.find('blockquote').textContent).toBe('<b>Hi</b> & bye');
    await playSolo();
    expect(sendBack()).toBeUndefined();
    await giveUp();
    sendBack()!.click();
    await studio.until(() => studio.text.includes('Your phrase'));
    expect(studio.text).toContain('Send one back to <i>Ann</i>');
  });

  it('sends one back from a clean bench, and keeps both drafts over a reload', async () => {
    await studio.load('/workshop');
    bench.type('Your phrase', 'An old draft');
    await studio.go(invitation({ sender: 'Ann', message: '' }));
    sendBack()!.click();
    await studio.until(() => studio.url.includes('replying='));
    expect(bench.field('Your phrase').value).toBe('');
    bench.type('Your phrase', 'My reply');
    await studio.load(studio.url);
    expect(bench.field('Your phrase').value).toBe('My reply');
    expect(studio.text).toContain('Your unsaved “An old draft” is kept.');
  });

  it('does not ask an author to answer their own puzzle', async () => {
    await studio.load('/workshop');
    await bench.write(CARPET);
    studio.press('Play');
    await playSolo();
    await giveUp();
    expect(studio.mark('outcome')).toBeTruthy();
    expect(sendBack()).toBeUndefined();
  });

  it('drops the error about the players’ names once one is changed', async () => {
    await studio.load(invitation());
    for (const seat of ['Player 1', 'Player 2']) bench.type(seat, 'Ann');
    studio.press('Two players');
    expect(studio.text).toContain('different names');
    bench.type('Player 2', 'Bob');
    expect(studio.text).not.toContain('different names');
  });

  it('keeps one copy, however often the link is opened', async () => {
    for (const greeting of [undefined, undefined, { sender: 'Ann', message: '' }]) {
      await studio.load(invitation(greeting));
      studio.press('Keep a copy in my workshop');
      studio.press('Kept in your workshop');
    }
    expect(bench.saved).toEqual([CARPET]);
  });

  for (const [count, warning] of [
    [56, 'This link is too long for a QR code.'],
    [120, 'a chat app may cut it off'],
    [1000, 'too big for a link'],
  ] as const) {
    it(`warns of a pack of ${count}, and offers the file`, async () => {
      const random = seededRandom('answers');
      const answer = () =>
        range(4)
          .map(() => random.below(2 ** 31).toString(36))
          .join(' ');
      bench.shelve(...range(count).map(() => ({ ...CARPET, answer: answer() })));
      await studio.load('/workshop/pack?id=a');
      studio.press('Share');
      expect(studio.text).toContain(warning);
      expect(studio.all('app-share img')).toEqual([]);
      spyOn(HTMLAnchorElement.prototype, 'click');
      const made = spyOn(URL, 'createObjectURL').and.callThrough();
      studio.press('Save as a file');
      const file = made.calls.mostRecent().args[0] as Blob;
      expect(JSON.parse(await file.text()).puzzles).toHaveSize(count);
    });
  }

  it('prints no worksheet until its pictures have loaded', async () => {
    let online = false;
    const fetchFile = async (path: string) => {
      if (!online && path.includes('picture')) throw new TypeError('Failed to fetch');
      return (await fetch(`library/${path}`)).text();
    };
    studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: fetchFile }];
    const print = spyOn(window, 'print');
    bench.shelve(CARPET);
    await studio.load('/workshop/worksheet?pack=a', () => studio.button('Try again'));
    studio.press('Print');
    expect(print).not.toHaveBeenCalled();
    expect(studio.text).not.toContain('[car]');
    online = true;
    studio.press('Try again');
    await studio.until(() => studio.all('.puzzles img').length);
    studio.press('Print');
    expect(print).toHaveBeenCalledTimes(1);
  });
});
