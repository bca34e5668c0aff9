import { squareBoxes } from '../../engine/rebus/art/grid';
import { LESSON_RULESET } from '../../engine/rounds/wall/rulesets/rulesets';
import sample from '../../testing/stored/lesson-1.json';
import { TestApp } from '../../testing/test-app';
import { TestWall } from '../../testing/test-wall';

describe('the guided game', () => {
  const app = TestApp.forEachSpec();
  const wall = new TestWall(app);

  function litSquare() {
    const { left, top } = app.find('.spotlight').style;
    const [across, down] = [parseFloat(left) * 10, parseFloat(top) * 9];
    const isThere = ({ x, y, width, height }) =>
      across >= x && across < x + width && down >= y && down < y + height;
    return squareBoxes(LESSON_RULESET.shape).findIndex(isThere) + 1;
  }

  function followTheGuide() {
    const lines: string[] = [];
    while (app.phase === 'call' && lines.length < 30) {
      lines.push(app.find('.prompt').textContent);
      wall.play(litSquare());
    }
    return lines;
  }

  beforeEach(() => app.load('/learn', () => app.storage.data('seen')));

  it('leads through a miss and every match to the answer', () => {
    const lines = followTheGuide();
    expect(lines.length).toBe(14);
    expect(lines[2]).toContain('Find two alike');
    expect(app.find('.prompt').textContent).toContain('Solve what you hear');
  });

  it('still leads to the end after calls of the player’s own', () => {
    wall.play(12, 10, 3, 2, 9);
    followTheGuide();
    expect(app.phase).toBe('final');
  });

  it('is kept through a reload', async () => {
    wall.play(1, 6, 2);
    await app.load('/learn');
    expect([wall.showing('puzzle'), wall.showing('prize')]).toEqual([[1, 6], [2]]);
  });

  it('is offered on Home', async () => {
    wall.play(1, 6);
    await app.load('/');
    expect(app.find('.resume').textContent.trim()).toBe('Continue: Guided game 2 of 12 open');
  });

  it('opens as version 1 stored it', async () => {
    app.storage.put('lesson', sample.data, sample.version);
    await app.load('/learn');
    expect(wall.showing('puzzle')).toEqual([1, 6]);
  });

  describe('once it is won', () => {
    beforeEach(async () => {
      wall.play(1, 6);
      wall.guess('I can see you');
    });

    it('shows its end after a reload', async () => {
      await app.load('/learn');
      expect(app.mark('outcome')).toBe('won');
    });

    it('starts afresh on another visit', async () => {
      await app.go('/');
      await app.go('/learn');
      expect(wall.showing('puzzle')).toEqual([]);
    });
  });

  it('is won by the answer, and stays out of the records and the saved games', async () => {
    wall.play(1, 6);
    wall.guess('I can see you');
    await app.until(() => (app.wait(200), app.mark('outcome') === 'won'));
    expect(app.storage.data('log')).toBeUndefined();
    expect(app.storage.data('games')).toBeUndefined();
  });
});
