import { FoldedCrowd, packOf } from '../../../../tools/rooms/folded-crowd';
import { waitIn } from './crowd-show';

const [ANN, BOB, CY, DI] = [1, 2, 3, 4];

const started = (size = 4) => new FoldedCrowd().start({ pack: packOf(size), minutes: null });
const inPlay = () => started().until('play');
const namesIn = ({ report }: FoldedCrowd) => report.people.map(({ name }) => name);

describe('a crowd’s show', () => {
  describe('that is paused', () => {
    it('stops its clock and takes no move, until it is resumed', () => {
      const crowd = inPlay().tick(3);
      crowd.command('pause');
      expect(waitIn(crowd.show)).toBeNull();
      expect(crowd.guess(ANN, crowd.puzzle.answer)).toBe('stale');
      crowd.command('resume');
      expect(crowd.solve(ANN).own(ANN).points).toBe(920);
    });

    it('stays paused at a second press', () => {
      const crowd = inPlay();
      crowd.command('pause');
      expect(crowd.command('pause')).toBe('stale');
    });

    it('can be finished', () => {
      const crowd = inPlay();
      crowd.command('pause');
      crowd.command('finish');
      expect(crowd.tick().view.phase).toBe('podium');
    });
  });

  describe('whose puzzle is skipped', () => {
    it('plays the round again with another, and never shows the answer', () => {
      const crowd = inPlay().tick(3);
      crowd.command('skip');
      expect(crowd.view.solution).toBeNull();
      expect(crowd.tick().view).toEqual(
        jasmine.objectContaining({ phase: 'card', kind: 'reveal', number: 1 }),
      );
      expect(crowd.puzzle.answer).toBe(packOf(4).puzzles[1].answer);
    });

    it('goes to the finale if someone has solved it, and they keep their points', () => {
      const crowd = inPlay().solve(ANN);
      crowd.command('skip');
      expect(crowd.view.solution?.answer).toBe(crowd.puzzle.answer);
      expect(crowd.until('play').view.kind).toBe('race');
      expect(crowd.own(ANN).points).toBe(1000);
    });

    it('skips only one for two presses', () => {
      const crowd = inPlay();
      crowd.command('skip', 1);
      expect(crowd.command('skip', 1)).toBe('stale');
      expect(crowd.tick().command('skip', 1)).toBe('stale');
    });
  });

  describe('that is finished now', () => {
    for (const phase of ['title', 'card', 'play', 'finale', 'standings'] as const) {
      it(`goes from its ${phase} to the podium`, () => {
        const crowd = started().until(phase);
        crowd.command('finish');
        expect(crowd.tick().view.phase).toBe('podium');
      });
    }

    it('sounds out a puzzle that someone had solved, and then shows the podium', () => {
      const crowd = inPlay().solve(ANN);
      crowd.command('finish');
      expect(crowd.view.solution?.answer).toBe(crowd.puzzle.answer);
      expect(crowd.tick().view.phase).toBe('podium');
    });

    it('keeps what was won in the round that it cut short', () => {
      const crowd = started().until('play', 'race').match(ANN, 2);
      crowd.command('finish');
      expect(crowd.tick().view.standings!.top[0].points).toBe(100);
    });

    it('breaks a tie first, which a second press does not end', () => {
      const crowd = inPlay().solve(ANN, BOB);
      crowd.command('finish', 1);
      expect(crowd.tick().view.kind).toBe('tie-break');
      expect(crowd.command('finish', 1)).toBe('stale');
    });

    it('can play on, with its scores, to its Final', () => {
      const crowd = inPlay().solve(ANN);
      crowd.command('finish');
      expect(crowd.tick().view.mayPlayOn).toBe(true);
      crowd.command('play-on');
      expect(crowd.playOut()).toEqual(['reveal', 'race', 'reveal', 'final']);
      expect(crowd.own(ANN).points).toBe(1000);
    });

    it('cannot play on once its Final has been played', () => {
      const crowd = started(1).until('finale');
      crowd.command('finish');
      expect(crowd.tick().view.mayPlayOn).toBe(false);
      expect(crowd.command('play-on')).toBe('stale');
    });
  });

  it('shows the answer, its meaning and the three quickest only in the finale', () => {
    const pack = packOf(2);
    const puzzles = pack.puzzles.map((puzzle) => ({ ...puzzle, hint: 'A warm airship' }));
    const crowd = new FoldedCrowd(4).start({ pack: { ...pack, puzzles } }).until('play');
    const shown = () => [crowd.view.solution?.answer, crowd.view.meaning, crowd.view.quickest];
    crowd.tick().solve(3, 1, 4);
    expect(shown()).toEqual([undefined, '', []]);
    crowd.tick().solve(2);
    expect(shown()).toEqual([
      puzzles[0].answer,
      'A warm airship',
      ['Pupil 3', 'Pupil 1', 'Pupil 4'],
    ]);
  });

  describe('with someone away', () => {
    function withoutCy() {
      const crowd = started();
      crowd.away.add(CY);
      return crowd.until('play');
    }

    it('does not wait for them', () => {
      expect(withoutCy().solve(ANN, BOB).view.phase).toBe('finale');
    });

    it('lets them play if they come back, and then waits for them', () => {
      const crowd = withoutCy();
      crowd.guess(CY, 'Nothing like it');
      expect(crowd.solve(ANN, BOB).view.phase).toBe('play');
      expect(crowd.tick(3).solve(CY).view.phase).toBe('finale');
    });

    it('waits for everyone in a round that was dealt with nobody there', () => {
      const crowd = inPlay();
      for (const seat of [ANN, BOB, CY]) crowd.away.add(seat);
      crowd.command('skip');
      crowd.tick().away.clear();
      expect(crowd.until('play').solve(ANN).view.phase).toBe('play');
      expect(crowd.solve(BOB, CY).view.phase).toBe('finale');
    });
  });

  describe('that waits for the staff', () => {
    const waiting = () => new FoldedCrowd().start({ waits: true }).until('card');
    function atAnswer() {
      const crowd = waiting();
      crowd.command('next');
      return crowd.until('play').solve(ANN, BOB, CY);
    }

    it('stops at an explanation and at an answer, and goes on at once with Next', () => {
      expect(waitIn(waiting().show)).toBeNull();
      const crowd = atAnswer();
      expect([waitIn(crowd.show), crowd.view.awaitsNext]).toEqual([null, true]);
      crowd.command('next');
      expect(waitIn(crowd.show)).toBe(0);
      expect(crowd.tick().view.phase).toBe('standings');
    });

    it('takes no second Next, and none that was meant for an earlier round', () => {
      const crowd = atAnswer();
      crowd.command('next');
      expect(crowd.command('next')).toBe('stale');
      expect(crowd.until('card').command('next', 1)).toBe('stale');
    });

    it('does not wait for a phone that locked while its card was held', () => {
      const crowd = waiting();
      crowd.away.add(CY);
      crowd.command('next');
      expect(crowd.until('play').solve(ANN, BOB).view.phase).toBe('finale');
    });

    it('has as many rounds as one that does not', () => {
      const crowd = atAnswer();
      crowd.command('next');
      const plain = new FoldedCrowd().start().until('play').solve(ANN, BOB, CY);
      expect(crowd.tick().show.milliseconds).toBe(plain.tick().show.milliseconds);
    });

    it('does not wait once the staff have said Finish now', () => {
      const crowd = waiting();
      crowd.command('next');
      crowd.until('play').solve(ANN).command('finish');
      expect(crowd.tick().view.phase).toBe('podium');
    });
  });

  describe('with a latecomer', () => {
    it('has them play from the next round, and does not wait for them until then', () => {
      const crowd = inPlay();
      crowd.join('Di');
      expect(crowd.guess(DI, crowd.puzzle.answer)).toBe('next-round');
      expect(crowd.solve(ANN, BOB, CY).view.phase).toBe('finale');
      expect(crowd.until('play').solve(DI).own(DI).points).toBe(1000);
    });

    it('deals them in if the round’s card is still up', () => {
      const crowd = started().until('card');
      crowd.join('Di');
      expect(crowd.until('play').solve(ANN, BOB, CY).view.phase).toBe('play');
      expect(crowd.solve(DI).own(DI).points).toBe(1000);
    });

    it('keeps them out of a tie-break, where they would pull their team down', () => {
      const crowd = inPlay().solve(ANN, BOB, CY);
      crowd.command('finish');
      crowd.until('card', 'tie-break').join('Di');
      expect(crowd.until('play').guess(DI, crowd.puzzle.answer)).toBe('next-round');
    });

    it('ranks them only once they have played', () => {
      const crowd = inPlay();
      crowd.join('Di');
      expect(crowd.until('standings').own(DI).place).toBeNull();
      expect(crowd.own(ANN).among).toBe(3);
    });
  });

  describe('that someone has left', () => {
    function left() {
      const crowd = inPlay().solve(ANN);
      crowd.ask({ type: 'remove', member: ANN }, ANN);
      return crowd;
    }

    it('names them on no screen, since the staff could not take the name off', () => {
      expect(JSON.stringify(left().until('standings').view)).not.toContain('Ann');
    });

    it('keeps them in the report, after those who stayed', () => {
      const last = left().until('podium').report.people.at(-1);
      expect([last?.name, last?.points]).toEqual(['Ann', 1000]);
    });

    it('gives them back their points and their name, whatever name they return with', () => {
      const crowd = left().until('standings');
      crowd.join('Teacher smells', 'Ann');
      const [first] = crowd.view.standings!.top;
      expect([first.name, first.points]).toEqual(['Ann', 1000]);
    });

    it('gives their name to nobody else', () => {
      expect(left().join('Ann', 'another phone')).toBe('name-taken');
    });
  });

  it('waits for someone who was away at the deal and is back when play begins', () => {
    const crowd = started();
    crowd.away.add(CY);
    crowd.until('card').away.clear();
    expect(crowd.until('play').solve(ANN, BOB).view.phase).toBe('play');
  });

  it('names nowhere someone who was put out, until that is undone', () => {
    const crowd = inPlay().solve(ANN).until('finale');
    crowd.ask({ type: 'remove', member: ANN });
    expect(JSON.stringify(crowd.view)).not.toContain('Ann');
    expect(JSON.stringify(crowd.until('podium').view)).not.toContain('Ann');
    expect(namesIn(crowd)).toEqual(['Bob', 'Cy']);
    crowd.ask({ type: 'readmit', member: ANN });
    expect(namesIn(crowd)).toEqual(['Ann', 'Bob', 'Cy']);
  });
});
