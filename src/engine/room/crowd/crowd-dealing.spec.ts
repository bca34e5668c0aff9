import { Show } from '../../../../tools/rooms/client';
import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { loadPuzzles } from '../../../../tools/library/puzzles';
import { range } from '../../numbers';

function dealsIn(show: Show, seed?: string) {
  const crowd = new FoldedCrowd(1, seed).start(show);
  crowd.playOut();
  return crowd.show.played.map(({ state }) => state.deal);
}

describe('a crowd’s puzzles from the library', () => {
  it('open with two easy ones, and end with a hard Final', () => {
    const difficulties = dealsIn({}).map(({ puzzle }) => puzzle.difficulty);
    expect(difficulties.slice(0, 2)).toEqual(['easy', 'easy']);
    expect(difficulties.indexOf('hard')).toBe(difficulties.length - 1);
  });

  it('keep to the difficulties that were chosen, even in the Final', () => {
    const skippedDifficulties = ['medium' as const, 'hard' as const];
    const choice = { skippedCategories: [], skippedDifficulties, childrenOnly: false };
    expect(new Set(dealsIn({ choice }).map(({ puzzle }) => puzzle.difficulty))).toEqual(
      new Set(['easy']),
    );
  });

  it('are none that the opener has met', () => {
    const seen = dealsIn({}).map(({ puzzle }) => puzzle.id);
    expect(dealsIn({ seen }).filter(({ puzzle }) => seen.includes(puzzle.id))).toEqual([]);
  });
});

describe('the four choices', () => {
  const answering = 'choosing';

  it('are the answer and three others of its category', () => {
    const library = loadPuzzles();
    for (const { puzzle, choices = [] } of dealsIn({ answering, minutes: 30 })) {
      const alike = library.filter(({ category }) => category === puzzle.category);
      expect(new Set(choices).size).toBe(4);
      expect(choices).toContain(puzzle.answer);
      expect(alike.map(({ answer }) => answer)).toEqual(jasmine.arrayContaining(choices));
    }
  });

  it('come from the same pack', () => {
    const pack = packOf(4);
    for (const { choices } of dealsIn({ answering, pack })) {
      expect(choices).toEqual(
        jasmine.arrayWithExactContents(pack.puzzles.map(({ answer }) => answer)),
      );
    }
  });

  it('are made up from the library for a pack that has too few', () => {
    expect(new Set(dealsIn({ answering, pack: packOf(1) })[0].choices).size).toBe(4);
  });

  it('hold no second wording of the answer', () => {
    const [one, ...others] = packOf(3).puzzles;
    const twins = ['QUILTED ZEPPELIN!', 'Padded airship'].map((answer) => ({ ...one, answer }));
    const puzzles = [{ ...one, accepted: ['Padded airship'] }, ...twins, ...others];
    const [{ choices = [] }] = dealsIn({ answering, pack: { ...packOf(0), puzzles } });
    expect(twins.filter(({ answer }) => choices.includes(answer))).toEqual([]);
  });

  it('have the answer in any of the four places', () => {
    const deals = range(3).flatMap((seed) => dealsIn({ answering, minutes: 30 }, `${seed}`));
    const places = deals.map(({ puzzle, choices }) => choices?.indexOf(puzzle.answer));
    expect(new Set(places)).toEqual(new Set([0, 1, 2, 3]));
  });
});

describe('a pack that could give its answers away', () => {
  it('offers no answer that has been played, while it has others', () => {
    const deals = dealsIn({ pack: packOf(12), answering: 'choosing' });
    const repeats = deals.flatMap(({ choices = [] }, round) =>
      deals.slice(0, round).filter(({ puzzle }) => choices.includes(puzzle.answer)),
    );
    expect(repeats).toEqual([]);
  });

  it('is not shown as the category of the puzzle that it is named after', () => {
    const puzzles = packOf(2).puzzles.map((puzzle) => ({ ...puzzle, category: '' }));
    const pack = { name: `Our ${puzzles[0].answer} pack`, puzzles, prizes: [] };
    const categories = dealsIn({ pack }).map(({ puzzle }) => puzzle.category);
    expect(categories).toEqual(['Mystery', pack.name]);
  });
});
