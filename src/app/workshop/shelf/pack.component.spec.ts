import { Studio } from '../../../testing/studio';

const PUZZLES = [
  { answer: 'Peanut', rebus: '[pea]+[knot]', hint: 'A snack in a shell' },
  { answer: 'Carpet', rebus: '[car]+[pot]' },
  { answer: 'Before', rebus: '[bee]+4' },
].map((puzzle) => ({ ...puzzle, category: '', accepted: [] }));

describe('a pack’s page', () => {
  const studio = Studio.forEachSpec();
  const shown = () => studio.find('[aria-label="Puzzles"]').innerText;
  const answers = () => studio.storage.data('packs')[0].puzzles.map(({ answer }) => answer);

  beforeEach(async () => {
    const pack = { name: 'Ours', puzzles: PUZZLES, prizes: [] };
    studio.storage.put(
      'packs',
      ['a', 'b'].map((id) => ({ ...pack, id })),
    );
    await studio.load('/workshop/pack?id=a');
  });

  it('covers answers, rebuses and hints, and uncovers only the one asked for', () => {
    expect(shown()).not.toMatch(/Peanut|snack|Carpet|Before/);
    expect(studio.all('app-rebus-image')).toEqual([]);
    expect(studio.button('Edit Peanut')!.checkVisibility()).toBeFalse();
    studio.press('Show puzzle 1');
    expect(shown()).toMatch(/Peanut\s+A snack in a shell/);
    expect(studio.all('app-rebus-image')).toHaveSize(1);
    studio.press('Delete Peanut');
    expect(shown()).not.toMatch(/Carpet|Before/);
  });

  it('uncovers all, and covers them again when asked or for another pack', async () => {
    studio.press('Show answers');
    expect(shown()).toContain('Before');
    studio.press('Cover answers');
    expect(shown()).not.toContain('Before');
    studio.press('Show answers');
    await studio.go('/workshop/pack?id=b');
    expect(shown()).not.toContain('Before');
  });

  it('deletes one puzzle on a double tap, whatever moves under it', () => {
    studio.press('Show answers');
    const tap = studio.aimAt(studio.button('Delete Peanut')!);
    tap();
    tap();
    expect(answers()).toEqual(['Carpet', 'Before']);
  });

  it('deletes one after another from the keyboard', () => {
    studio.press('Show answers');
    studio.press('Delete Peanut');
    studio.press('Delete Carpet');
    expect(answers()).toEqual(['Before']);
  });
});
