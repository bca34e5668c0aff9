import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { ANSWERING, SHOW_MINUTES } from './crowd-show';

const [ANN, BOB, CY] = [1, 2, 3];
const MINUTE = 60_000;

const wholePack = (size: number) => new FoldedCrowd().start({ pack: packOf(size), minutes: null });
const answersIn = ({ show }: FoldedCrowd) =>
  show.played.map(({ state }) => state.deal.puzzle.answer);

describe('the running order of a crowd’s show', () => {
  it('is a title, then a card, play, a finale and the standings for each round, and a podium', () => {
    const crowd = wholePack(2);
    const phases = [crowd.show.phase];
    while (crowd.show.phase !== 'podium') {
      if (crowd.tick().show.phase !== phases.at(-1)) phases.push(crowd.show.phase);
    }
    expect(phases.join(' ')).toBe('title card play finale standings card play finale podium');
  });

  for (const [size, kinds] of [
    [1, 'final'],
    [2, 'reveal final'],
    [3, 'reveal race final'],
    [6, 'reveal race reveal race reveal final'],
  ] as const) {
    it(`is “${kinds}” for a pack of ${size}`, () => {
      expect(wholePack(size).playOut().join(' ')).toBe(kinds);
    });
  }

  for (const minutes of SHOW_MINUTES) {
    for (const [room, steps] of [
      ['solves nothing', null],
      ['solves each after 20 squares or seconds', 20],
    ] as const) {
      it(`lasts ${minutes} minutes, to within one and a half, in a room that ${room}`, () => {
        const crowd = new FoldedCrowd().start({ minutes });
        const kinds = crowd.playOut(
          () => steps && crowd.tick(steps).solve(ANN).tick().solve(BOB, CY),
        );
        expect(Math.abs(crowd.show.milliseconds / MINUTE - minutes)).toBeLessThan(1.5);
        expect(kinds.indexOf('final')).toBe(kinds.length - 1);
        expect(new Set(answersIn(crowd)).size).toBe(kinds.length);
      });
    }
  }

  for (const answering of ANSWERING) {
    it(`fits a Reveal, a Race and a Final into five minutes of ${answering}, however slow the room`, () => {
      const crowd = new FoldedCrowd().start({ minutes: 5, answering });
      expect(crowd.playOut()).toEqual(['reveal', 'race', 'final']);
    });
  }

  it('lasts ten minutes if nothing was chosen, or if the library is asked for whole', () => {
    expect(new FoldedCrowd().start().view.minutes).toBe(10);
    expect(new FoldedCrowd().start({ minutes: null }).view.minutes).toBe(10);
  });

  it('ends a pack that is shorter than its time with a Final', () => {
    const crowd = new FoldedCrowd().start({ pack: packOf(3), minutes: 30 });
    expect(crowd.playOut()).toEqual(['reveal', 'race', 'final']);
  });

  it('plays 50 of a longer pack in order, and the next show plays the rest', () => {
    const answers = packOf(54).puzzles.map(({ answer }) => answer);
    const crowd = wholePack(54);
    crowd.playOut();
    expect(answersIn(crowd)).toEqual(answers.slice(0, 50));
    crowd.ask({ type: 'lobby' });
    crowd.ask({ type: 'start' });
    crowd.playOut();
    expect(answersIn(crowd)).toEqual(answers.slice(50));
  });

  it('explains each kind of round the first time', () => {
    const crowd = wholePack(5);
    crowd.playOut();
    expect(crowd.show.played.map(({ explains }) => explains)).toEqual([
      true,
      true,
      false,
      false,
      true,
    ]);
  });

  it('stands still while no player is there', () => {
    const crowd = wholePack(3).until('play');
    for (const seat of [ANN, BOB, CY]) crowd.away.add(seat);
    expect(() => crowd.tick()).toThrowError(/stands still/);
  });
});

describe('a tie for first', () => {
  /** Ann and Bob have 1,000 each, and Cy has 200. */
  function tied() {
    const crowd = wholePack(2).until('play').solve(ANN, BOB).tick(30).solve(CY);
    return crowd.until('play', 'tie-break');
  }
  const placesIn = (crowd: FoldedCrowd) =>
    crowd.until('podium').view.standings!.top.map(({ name, place }) => `${place} ${name}`);

  it('plays one more Reveal, from the library if the pack is spent', () => {
    const crowd = tied();
    expect(crowd.view.tied).toEqual(['Ann', 'Bob']);
    expect(crowd.puzzle.id).not.toMatch(/^own-/);
  });

  it('goes to whoever solves that sooner, and adds no points', () => {
    const crowd = tied().solve(BOB).tick().solve(ANN);
    expect(placesIn(crowd)).toEqual(['1 Bob', '2 Ann', '3 Cy']);
    expect(crowd.own(BOB).points).toBe(1000);
  });

  it('cannot be won by anyone else', () => {
    expect(placesIn(tied().solve(CY).tick(9).solve(ANN))).toEqual(['1 Ann', '2 Bob', '3 Cy']);
  });

  it('waits for those who are tied, and for nobody else', () => {
    const crowd = tied();
    crowd.guess(CY, 'Nothing like it');
    expect(crowd.solve(ANN, BOB).view.phase).toBe('finale');
  });

  it('is shared if that ties too', () => {
    expect(placesIn(tied().solve(ANN, BOB))).toEqual(['1 Ann', '1 Bob', '3 Cy']);
  });

  it('is shared if nobody solves that', () => {
    expect(placesIn(tied())).toEqual(['1 Ann', '1 Bob', '3 Cy']);
  });

  it('is shared if the staff finish during it', () => {
    const crowd = tied();
    crowd.command('finish');
    expect(placesIn(crowd)).toEqual(['1 Ann', '1 Bob', '3 Cy']);
  });

  it('gets another puzzle if it is skipped when only a bystander has it', () => {
    const crowd = tied().until('play').solve(CY);
    crowd.command('skip');
    expect(crowd.tick().view.kind).toBe('tie-break');
  });

  it('gets another puzzle if the staff skip the first', () => {
    const crowd = tied();
    crowd.command('skip');
    expect(crowd.tick().view.kind).toBe('tie-break');
  });

  it('is not played for second place, nor where nobody has a point', () => {
    const crowd = wholePack(2).until('play').solve(ANN).tick().solve(BOB, CY);
    expect(crowd.playOut()).not.toContain('tie-break');
    expect(wholePack(2).playOut()).not.toContain('tie-break');
  });

  it('between teams goes to the better mean', () => {
    const crowd = new FoldedCrowd(4);
    crowd.ask({ type: 'teams', names: ['Red', 'Blue'] });
    for (const member of [1, 2, 3, 4])
      crowd.ask({ type: 'team', member, team: member > 2 ? 1 : 0 });
    crowd
      .start({ pack: packOf(2) })
      .until('play')
      .solve(1, 3);
    crowd.until('play', 'tie-break').solve(1).tick(10).solve(3, 4);
    expect(placesIn(crowd)).toEqual(['1 Blue', '2 Red']);
  });
});
