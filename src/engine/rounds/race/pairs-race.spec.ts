import { FoldedCrowd, wordsOf } from '../../../../tools/rooms/folded-crowd';
import { Pack } from '../../packs/pack';
import { SetUp } from '../../room/protocol';

const [ANN, BOB, CY] = [1, 2, 3];

function listOf(...lines: string[]): Pack {
  const puzzles = lines.map((line) => {
    const [answer, hint] = line.split('=');
    return { answer, hint, rebus: '', category: '', accepted: [] };
  });
  return { name: 'Words', puzzles, prizes: [] };
}

const SPANISH = listOf('gato=cat', 'perro=dog', 'pez=fish', 'oso=bear', 'rana=frog', 'lobo=wolf');

function race(pack = SPANISH, setUp: Partial<Omit<SetUp, 'pack'>> = {}) {
  return new FoldedCrowd().start({ pack, ...setUp }).until('play', 'pairs');
}

describe('a Race of words and meanings', () => {
  it('shows a player the cards that they have up, each in its language', () => {
    const crowd = race({ ...SPANISH, language: 'es', meaningLanguage: 'en' });
    const { up } = crowd.turn(ANN, 'gato', 'dog').own(ANN).wall!;
    expect(up.map(({ card }) => card)).toEqual([
      { side: 'word', text: 'gato', language: 'es' },
      { side: 'meaning', text: 'dog', language: 'en' },
    ]);
  });

  it('shows nobody a card that is closed', () => {
    const crowd = race().turn(ANN, 'gato', 'dog', 'pez');
    const seen = JSON.stringify([crowd.view, crowd.own(ANN), crowd.own(BOB)]);
    expect(seen.match(/"(gato|cat|perro|dog|pez|fish|oso|bear)"/g)).toEqual(['"pez"']);
  });

  it('gives 200 for a word and its meaning, in either order', () => {
    expect(race().turn(ANN, 'gato', 'cat', 'dog', 'perro').own(ANN).gained).toBe(400);
  });

  it('takes nothing for a miss on a square that had not been seen', () => {
    expect(race().turn(ANN, 'gato', 'dog', 'gato', 'cat').own(ANN).gained).toBe(200);
  });

  it('takes nothing for a miss between two words', () => {
    const crowd = race().turn(ANN, 'gato', 'pez', 'oso', 'gato', 'cat', 'gato');
    expect(crowd.own(ANN).gained).toBe(200);
  });

  describe('after a word is put with a wrong meaning that had been seen', () => {
    const mixedUp = () => race().turn(ANN, 'dog', 'pez', 'gato', 'dog');

    it('tells the player', () => {
      expect(mixedUp().own(ANN).wall?.won).toBe(0);
    });

    it('gives 50 less for each of the two pairs, and all for any other', () => {
      const crowd = mixedUp();
      const tries = [
        ['gato', 'cat'],
        ['perro', 'dog'],
        ['pez', 'fish'],
      ];
      expect(tries.map((two) => crowd.turn(ANN, ...two).own(ANN).wall?.won)).toEqual([
        150, 150, 200,
      ]);
    });

    it('still gives 50, however often that happens', () => {
      const crowd = mixedUp();
      for (let again = 0; again < 5; again++) crowd.turn(ANN, 'gato', 'dog');
      expect(crowd.turn(ANN, 'gato', 'cat').own(ANN).gained).toBe(50);
    });
  });

  it('puts two pairs ahead of solving at once', () => {
    const crowd = race().solve(ANN).match(BOB, 2);
    expect([ANN, BOB].map((seat) => crowd.own(seat).gained)).toEqual([300, 400]);
  });

  it('matches either of two words with either copy of their meaning', () => {
    const crowd = race(listOf('big=grande', 'large=grande', 'small=chico'));
    const copies = [
      ['big', 'large'],
      ['large', 'big'],
    ].map(
      ([first, second], at) =>
        crowd.turn(ANN + at, first, 'grande', second, 'grande').own(ANN + at).gained,
    );
    expect(copies).toEqual([400, 400]);
  });

  it('deals no cards that go together in the list, but would not match', () => {
    const filler = ['a=1', 'b=2', 'c=3', 'd=4'];
    const crowd = race(
      listOf('big=grande', 'large=amplio', ...filler, 'big=amplio', 'large=grande'),
    );
    const { pairs } = crowd.show.round!.state.deal.cards!;
    expect(pairs.map(({ word }) => word)).toEqual(['big', 'a', 'b', 'c', 'd', 'big']);
  });

  describe('of five pairs', () => {
    it('starts with its two spare squares open', () => {
      expect(race(wordsOf(5)).view.open).toEqual([11, 12]);
    });

    it('takes no call on one', () => {
      expect(race(wordsOf(5)).move(ANN, { type: 'call', square: 12 })).toBe('stale');
    });

    it('gives the choices once half is open, spare squares included', () => {
      const crowd = race(wordsOf(5), { answering: 'choosing' }).match(ANN, 2).match(BOB, 1);
      expect([ANN, BOB].map((seat) => crowd.own(seat).choices?.length)).toEqual([4, undefined]);
    });

    it('has the same words in its encore, at 10 a pair', () => {
      const crowd = race(wordsOf(5)).match(ANN, 5).solve(ANN).match(ANN, 6);
      const { gained, encore } = crowd.own(ANN);
      expect(gained).toBe(1000 + 300 + 60);
      expect(encore?.up.map(({ card }) => card?.side).sort()).toEqual(['meaning', 'word']);
    });
  });

  describe('lasts', () => {
    const withMeanings = (length: number) =>
      race(listOf(...[...'abcdef'].map((word) => `${word}=${word.repeat(length)}`)));

    it('longer the more there is to read', () => {
      const seconds = [10, 70, 200].map((length) => withMeanings(length).view.secondsLeft);
      expect(seconds).toEqual([90, 120, 180]);
    });

    it('to its end with the wall closed', () => {
      expect(race().tick(89).view.open).toEqual([]);
    });

    it('while anyone has pairs left, though all have solved the puzzle', () => {
      expect(race().solve(ANN, BOB, CY).tick(30).view.secondsLeft).toBe(60);
    });

    it('20 seconds more once every wall is clear', () => {
      expect(race().tick(5).match(ANN, 6).match(BOB, 6).match(CY, 6).view.secondsLeft).toBe(20);
    });

    it('no longer once every wall is clear and solved', () => {
      const crowd = race().match(ANN, 6).match(BOB, 6).match(CY, 6).solve(ANN, BOB, CY);
      expect(crowd.show.phase).toBe('finale');
    });
  });

  describe('is reviewed', () => {
    function played() {
      const crowd = race().turn(ANN, 'wolf', 'pez', 'rana', 'wolf');
      return crowd.turn(BOB, 'frog', 'pez', 'lobo', 'frog', 'oso', 'frog').match(CY, 6);
    }

    it('only after its finale', () => {
      expect(played().until('finale').view.review).toBeNull();
    });

    it('with the pairs that most people mixed up first', () => {
      const { pairs } = played().until('review').view.review!;
      expect(pairs.slice(0, 3).map((one) => [one.pair.word, one.mixedUp, one.mistakenFor])).toEqual(
        [
          ['rana', 2, 'lobo'],
          ['lobo', 2, 'rana'],
          ['oso', 1, 'rana'],
        ],
      );
    });

    it('three to a page where meanings are long, and then come the standings', () => {
      const long = listOf(...[...'abcdef'].map((word) => `${word}=${word.repeat(100)}`));
      const crowd = race(long).until('review');
      const shown = () => crowd.view.review?.pairs.length ?? crowd.show.phase;
      expect([shown(), crowd.tick() && shown(), crowd.tick() && shown()]).toEqual([
        3,
        3,
        'standings',
      ]);
    });

    it('until Next, in a show that waits', () => {
      const crowd = new FoldedCrowd().start({ pack: SPANISH, waits: true }).until('card');
      crowd.command('next');
      crowd.until('finale').command('next');
      expect(crowd.until('review').view.awaitsNext).toBe(true);
    });

    it('after a skip too, with the puzzle kept back', () => {
      const crowd = played();
      crowd.command('skip');
      expect([crowd.view.phase, crowd.view.solution]).toEqual(['review', null]);
    });
  });
});
