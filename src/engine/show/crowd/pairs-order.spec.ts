import { FoldedCrowd, packOf, wordsOf } from '../../../../tools/rooms/folded-crowd';
import { partsFor } from '../../../../tools/test/rooms/photo-fixtures';
import { range } from '../../numbers';
import { Pack, PackPuzzle } from '../../packs/pack';
import { photoAlone, photoRebus } from '../../rebus/notation';
import { subjectsOf } from '../../room/photos/held-photos';
import { partOf } from '../../room/set-up';

const EVERYONE = [1, 2, 3];

function begun(pack: Pack, minutes: 5 | null = null) {
  const crowd = new FoldedCrowd();
  crowd.ask({ type: 'pack-part', part: partOf({ ...pack, id: 'ours', edition: 'first' }, 0) });
  for (const part of subjectsOf(pack).flatMap((subject) => partsFor('ours', subject))) {
    crowd.ask({ type: 'photo-part', part });
  }
  return crowd.start({ pack, minutes, pairs: true });
}

function onWall({ show }: FoldedCrowd) {
  return show.round!.state.deal.cards!.pairs;
}

/** Everyone matches all but the pairs with these numbers. Gives the numbers on each wall. */
function walls(crowd: FoldedCrowd, unknown: readonly number[] = []) {
  const numberOf = (meaning: string) => Number(/\d+/.exec(meaning));
  const dealt: number[][] = [];
  crowd.playOut((kind) => {
    if (kind !== 'pairs') return;
    dealt.push(
      onWall(crowd)
        .map(({ meaning }) => numberOf(meaning))
        .sort((a, b) => a - b),
    );
    for (const { word, meaning } of onWall(crowd)) {
      if (!unknown.includes(numberOf(meaning)))
        for (const seat of EVERYONE) crowd.turn(seat, word, meaning);
    }
    crowd.solve(1);
  });
  return dealt;
}

describe('a show of words and meanings', () => {
  it('goes through its list six at a time', () => {
    expect(walls(begun(wordsOf(12)))).toEqual([
      [1, 2, 3, 4, 5, 6],
      [7, 8, 9, 10, 11, 12],
    ]);
  });

  it('ends with a Final', () => {
    const crowd = begun(wordsOf(12));
    walls(crowd);
    expect(crowd.show.played.map(({ kind }) => kind)).toEqual(['pairs', 'pairs', 'final']);
  });

  it('brings back what was missed, and goes over that once more at the end', () => {
    const dealt = walls(begun(wordsOf(11)), [3]);
    expect(dealt.map((wall) => wall.includes(3))).toEqual([true, true, true]);
  });

  it('keeps four places on a wall for new pairs, however many were missed', () => {
    const [, second] = walls(begun(wordsOf(12)), [1, 2, 3, 4, 5, 6]);
    expect(second).toEqual([1, 2, 7, 8, 9, 10]);
  });

  it('comes to an end though nobody plays', () => {
    expect(begun(wordsOf(6)).playOut()).toEqual(['pairs', 'pairs', 'final']);
  });

  it('stops by the clock, and the next show goes on from there', () => {
    const crowd = begun(wordsOf(30), 5);
    const played = walls(crowd).flat().length;
    crowd.ask({ type: 'lobby' });
    crowd.ask({ type: 'start' });
    expect(played).toBe(18);
    expect(walls(crowd)[0]).toEqual([19, 20, 21, 22, 23, 24]);
  });

  it('deals the same words again after a skip before any match', () => {
    const crowd = begun(wordsOf(12)).until('play');
    const first = onWall(crowd);
    crowd.command('skip');
    expect(onWall(crowd.until('play'))).toEqual(first);
  });

  it('limits the Final’s stake to 500', () => {
    const crowd = begun(wordsOf(6)).until('play').match(1, 6).until('play', 'final');
    expect([501, 500].map((points) => crowd.move(1, { type: 'stake', points }))).toEqual([
      'stale',
      null,
    ]);
  });

  it('is played unasked by a pack with no rebus', () => {
    expect(new FoldedCrowd().start({ pack: wordsOf(3) }).until('card').view.kind).toBe('pairs');
  });

  describe('has behind its wall', () => {
    const photos = (count: number): Pack => ({
      ...packOf(0),
      puzzles: packOf(count).puzzles.map((one, at): PackPuzzle => ({
        ...one,
        rebus: photoRebus(`photo${at}`.padEnd(16, '0')),
      })),
    });

    it('an easy puzzle of the library’s, if the pack has none', () => {
      expect(begun(wordsOf(6)).until('play').puzzle.difficulty).toBe('easy');
    });

    it('the one photo that is on no card', () => {
      const crowd = begun(photos(7)).until('play');
      expect(photoAlone(crowd.puzzle.rebus)).toBe('photo60000000000');
    });

    it('no photo, if each is on a card', () => {
      expect(begun(photos(6)).until('play').view.isPhoto).toBe(false);
    });

    it('no category that names a meaning on it', () => {
      const own = {
        answer: 'Bee',
        rebus: '[bee]',
        category: 'Insect',
        accepted: [],
        hint: 'insect',
      };
      const pack = { ...wordsOf(3), puzzles: [own, ...wordsOf(3).puzzles] };
      const { puzzle } = begun(pack).until('play');
      expect([puzzle.answer, puzzle.category]).toEqual(['Bee', 'Words']);
    });
  });
});

describe('a show of puzzles, from a pack that has words too', () => {
  it('deals only what is drawn', () => {
    const words = range(5).map((at) => ({ ...wordsOf(1).puzzles[0], answer: `Word ${at}` }));
    const pack = { ...packOf(0), puzzles: [...words, ...packOf(2).puzzles] };
    const crowd = new FoldedCrowd().start({ pack, minutes: null });
    crowd.playOut();
    expect(crowd.report.puzzles.map(({ answer }) => answer)).toEqual(
      packOf(2).puzzles.map(({ answer }) => answer),
    );
  });
});
