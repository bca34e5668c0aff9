import { TestApp } from '../../../testing/test-app';

const PUZZLES = [
  { answer: 'Peanut', rebus: '[pea]+[knot]', hint: 'A snack in a shell' },
  { answer: 'Carpet', rebus: '[car]+[pot]' },
  { answer: 'Before', rebus: '[bee]+4' },
].map((puzzle) => ({ ...puzzle, category: '', accepted: [] }));

describe('a pack’s page', () => {
  const app = TestApp.forEachSpec();
  const shown = () => app.find('[aria-label="Puzzles"]').innerText;
  const answers = () => app.storage.data('packs')[0].puzzles.map(({ answer }) => answer);

  beforeEach(async () => {
    const pack = { name: 'Ours', puzzles: PUZZLES, prizes: [] };
    app.storage.put(
      'packs',
      ['a', 'b'].map((id) => ({ ...pack, id })),
    );
    await app.load('/workshop/pack?id=a');
  });

  it('covers answers, rebuses and hints, and uncovers only the one asked for', () => {
    expect(shown()).not.toMatch(/Peanut|snack|Carpet|Before/);
    expect(app.all('app-rebus-image')).toEqual([]);
    expect(app.button('Edit Peanut')!.checkVisibility()).toBeFalse();
    app.press('Show puzzle 1');
    expect(shown()).toMatch(/Peanut\s+A snack in a shell/);
    expect(app.all('app-rebus-image')).toHaveSize(1);
    app.press('Delete Peanut');
    expect(shown()).not.toMatch(/Carpet|Before/);
  });

  it('uncovers all, and covers them again when asked or for another pack', async () => {
    app.press('Show answers');
    expect(shown()).toContain('Before');
    app.press('Cover answers');
    expect(shown()).not.toContain('Before');
    app.press('Show answers');
    await app.go('/workshop/pack?id=b');
    expect(shown()).not.toContain('Before');
  });

  it('deletes one puzzle on a double tap, whatever moves under it', () => {
    app.press('Show answers');
    const tap = app.aimAt(app.button('Delete Peanut')!);
    tap();
    tap();
    expect(answers()).toEqual(['Carpet', 'Before']);
  });

  it('deletes one after another from the keyboard', () => {
    app.press('Show answers');
    app.press('Delete Peanut');
    app.press('Delete Carpet');
    expect(answers()).toEqual(['Before']);
  });
});
