import { Homework } from '../../engine/packs/homework/homework';
import { resultFromLink, resultToLink } from '../../engine/packs/homework/result-link';
import { packToLink } from '../../engine/packs/links/pack-link';
import { pairMadeBy } from '../../engine/packs/play/pairs';
import { ANIMALS, listOfPairs, resultOf } from '../../testing/homework';
import { TestApp } from '../../testing/test-app';
import { TestWall } from '../../testing/test-wall';
import { Workbench } from '../../testing/workbench';
import { homeworkCsv } from './homework-csv';

describe('homework', () => {
  const app = TestApp.forEachSpec();
  const bench = new Workbench(app);
  const wall = new TestWall(app);

  const pathOf = (result: Homework) => `/homework?r=${resultToLink(result)}`;
  const linkOf = (result: Homework) => `https://example.com/#${pathOf(result)}`;
  const rows = () =>
    app.all('tbody tr').map((row) =>
      [...row.children]
        .slice(0, 4)
        .map((cell) => cell.textContent.replace(/\s+/g, ' ').trim())
        .join('|'),
    );
  async function paste(...lines: string[]) {
    bench.type('Paste your pupils’ links', lines.join('\n'));
    app.press('Add results');
    await app.until(() => true);
  }

  describe('for a pupil', () => {
    const set = packToLink(ANIMALS, { sender: 'Ms Díaz', message: 'For Friday' });
    const code = set.ok ? set.code : '';

    async function begin(name: string) {
      await app.load(`/shared?homework=1&p=${code}`);
      bench.type('Your name', name);
      app.press('Start');
      await app.until(() => app.phase === 'call');
      await wall.arrived();
      app.wait(5000);
    }
    function match(place: number) {
      const { squares, pairs } = wall.saved.deal;
      const pair = [pairs.list[place]];
      const isOf = (square) =>
        square.card && squares.some(({ card }) => card && pairMadeBy(square.card, card, pair));
      wall.play(...squares.flatMap((square, at) => (isOf(square) ? at + 1 : [])));
    }
    async function finish() {
      app.press('Finish now');
      await app.until(() => app.button('Send your result'));
    }
    function sentLink() {
      app.press('Send your result');
      const link = app.find<HTMLTextAreaElement>('[aria-label="The link"]').value;
      app.press('Close');
      return link;
    }
    const tryIn = (link: string) => (resultFromLink(link.split('r=')[1]) as Homework).tries[0];

    it('does not start without a name', async () => {
      await app.load(`/shared?homework=1&p=${code}`);
      app.press('Start');
      expect(app.text).toContain('Type your name');
    });

    it('gives the same link after a reload', async () => {
      await begin('Ann');
      match(0);
      await finish();
      const link = sentLink();
      expect(tryIn(link)).toEqual(jasmine.objectContaining({ name: 'Ann', matched: 1, misses: 0 }));
      app.wait(60_000);
      await app.load(`/shared?homework=1&p=${code}`);
      app.press('Continue as Ann');
      await app.until(() => app.button('Send your result'));
      expect(sentLink()).toBe(link);
    });

    it('is the same try after Play on, and another after Start again', async () => {
      await begin('Ann');
      match(0);
      await finish();
      const { id } = tryIn(sentLink());
      app.press('Play on');
      await app.until(() => app.phase === 'call');
      match(1);
      await finish();
      expect(tryIn(sentLink())).toEqual(jasmine.objectContaining({ id, matched: 2 }));
      app.press('Start again');
      app.press('Yes, start again');
      await app.until(() => app.phase === 'call');
      await wall.arrived();
      app.wait(5000);
      match(0);
      await finish();
      expect(tryIn(sentLink()).id).not.toBe(id);
    });

    it('says that they can play on only while the list can be', async () => {
      const saysSo = () => {
        app.press('Send your result');
        const { text } = app;
        app.press('Close');
        return text.includes('You can play on');
      };
      await begin('Ann');
      match(0);
      wall.guess(wall.saved.puzzle.answer);
      await wall.playAgain('Next wall');
      await finish();
      expect(saysSo()).toBeTrue();
      app.press('Play on');
      await app.until(() => app.phase === 'call');
      await wall.giveUp();
      await finish();
      expect(saysSo()).toBeFalse();
    });

    it('shows their own link alone, and keeps it out of a report in the same browser', async () => {
      await app.load(pathOf(resultOf('Bob')));
      const before = app.storage.data('homework');
      await begin('Ann');
      match(0);
      await finish();
      await app.go(sentLink().replace(/.*(?=\/homework)/, ''));
      expect(app.text).toContain('This is your own result.');
      expect(app.text).not.toMatch(/Bob|Open the report/);
      expect(app.storage.data('homework')).toEqual(before);
      app.press('I am the teacher: add it to the report');
      expect(app.text).toContain('Added to the report');
    });
  });

  it('gathers links that are opened, where the pack is not, and shows one at a time', async () => {
    await app.load(pathOf(resultOf('Bob', { matched: 3, confused: [[0, 1, 2]] })));
    await app.go(pathOf(resultOf('Ann', { confused: [[1, 0, 1]] })));
    expect(app.text).not.toContain('Bob');
    app.click('a.primary');
    await app.until(() => rows().length);
    expect(rows()).toEqual(['Ann|4 of 4|5|1', 'Bob|3 of 4|5|2']);
    expect(app.find('app-confusions').textContent).toMatch(/perro.*dog.*gato.*cat.*3 times/s);
  });

  it('counts a link once when its page is reloaded', async () => {
    await app.load(pathOf(resultOf('Ann')));
    await app.load(app.url);
    expect(app.text).toContain('in the report already');
  });

  it('says that a link is cut short, and stores nothing', async () => {
    await app.load(pathOf(resultOf('Ann')).slice(0, -5));
    expect(app.find('[role="alert"]').textContent).toContain('cut short');
    expect(app.storage.data('homework')).toBeUndefined();
  });

  it('says when storage is full, and claims nothing', async () => {
    app.storage.full = true;
    await app.load(pathOf(resultOf('Ann')));
    expect(app.text).toContain('storage is full, so nothing was added');
    expect(app.text).not.toContain('Open the report');
  });

  describe('pasted', () => {
    const [ann, bob] = [resultOf('Ann'), resultOf('<b>Bob</b>')];
    beforeEach(() => app.load('/homework'));

    it('shows a second try as such, and a repeat once', async () => {
      const again = resultOf('Ann', { id: 'second', at: Date.UTC(2027, 0, 15), misses: 2 });
      await paste(...[again, bob, ann, bob].map(linkOf));
      expect(app.text).toContain('Added 3 results. 1 was here already');
      expect(rows()).toEqual([
        '<b>Bob</b>|4 of 4|5|0',
        'Ann try 1|4 of 4|5|0',
        'Ann try 2|4 of 4|2|0',
      ]);
    });

    it('makes a report for each set', async () => {
      const pack = listOfPairs('Sums', { '2 + 2': '4', '3 + 3': '6', '4 + 4': '8' });
      await paste(...[ann, bob, resultOf('Ann', { pack })].map(linkOf));
      expect(app.text).toMatch(/Animals 2 pupils.*Sums 1 pupil /);
    });

    it('takes the good links, names the line of a bad one and keeps the text', async () => {
      await paste(linkOf(ann), linkOf(bob).slice(0, -5));
      expect(app.text).toContain('Added 1 result.');
      expect(app.text).toContain('Line 2: This result’s link is cut short.');
      expect(bench.field('Paste').value).toContain(linkOf(ann));
    });

    it('says when there is no link', async () => {
      await paste('I did it, honest');
      expect(app.text).toContain('There is no result’s link in that.');
    });

    it('deletes a report, and Undo joins it to what has come since', async () => {
      await paste(linkOf(ann));
      app.press('Delete');
      expect(app.storage.data('homework')).toEqual([]);
      expect(document.activeElement).toBe(app.button('Undo')!);
      await paste(linkOf(bob));
      app.press('Undo');
      expect(rows()).toHaveSize(2);
    });

    it('leaves nothing after Erase everything, not even an Undo', async () => {
      await paste(linkOf(ann), linkOf(bob));
      app.press('Remove Ann, try 1');
      await app.go('/records');
      app.press('Erase everything');
      app.press('Yes, erase');
      await app.until(() => !app.storage.data('homework'));
      await app.go('/homework');
      expect(app.text).toContain('No results in this browser yet');
      expect(app.button('Undo')).toBeUndefined();
    });

    it('removes one result', async () => {
      await paste(linkOf(ann), linkOf(bob));
      app.press('Remove <b>Bob</b>, try 1');
      expect(rows()).toEqual(['Ann|4 of 4|5|0']);
    });
  });

  it('keeps names and words as text in its CSV', () => {
    const pack = listOfPairs('1/2', { '=1+1': '2', '-3': 'minus three', x: 'ex' });
    const csv = homeworkCsv(resultOf('@Ann', { pack, confused: [[0, 1, 2]] }));
    expect(csv.split('\r\n')[1]).toContain("'@Ann,1,3,3,5,2,'=1+1 / -3 (2),'1/2,2027-01-1");
  });
});
