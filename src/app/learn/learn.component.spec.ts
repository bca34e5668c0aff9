import { squareBoxes } from '../../engine/rebus/art/grid';
import { LESSON_RULESET } from '../../engine/rounds/wall/rulesets/rulesets';
import sample from '../../testing/stored/lesson-1.json';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';

describe('the guided game', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  function litSquare() {
    const { left, top } = studio.find('.spotlight').style;
    const [across, down] = [parseFloat(left) * 10, parseFloat(top) * 9];
    const isThere = ({ x, y, width, height }) =>
      across >= x && across < x + width && down >= y && down < y + height;
    return squareBoxes(LESSON_RULESET.shape).findIndex(isThere) + 1;
  }

  function followTheGuide() {
    const lines: string[] = [];
    while (studio.phase === 'call' && lines.length < 30) {
      lines.push(studio.find('.prompt').textContent);
      table.play(litSquare());
    }
    return lines;
  }

  beforeEach(() => studio.load('/learn', () => studio.storage.data('seen')));

  it('leads through a miss and every match to the answer', () => {
    const lines = followTheGuide();
    expect(lines.length).toBe(14);
    expect(lines[2]).toContain('Find two alike');
    expect(studio.find('.prompt').textContent).toContain('Solve what you hear');
  });

  it('still leads to the end after calls of the player’s own', () => {
    table.play(12, 10, 3, 2, 9);
    followTheGuide();
    expect(studio.phase).toBe('final');
  });

  it('is kept through a reload', async () => {
    table.play(1, 6, 2);
    await studio.load('/learn');
    expect([table.showing('puzzle'), table.showing('prize')]).toEqual([[1, 6], [2]]);
  });

  it('is offered on Home', async () => {
    table.play(1, 6);
    await studio.load('/');
    expect(studio.find('.resume').textContent.trim()).toBe('Continue: Guided game 2 of 12 open');
  });

  it('opens as version 1 stored it', async () => {
    studio.storage.put('lesson', sample.data, sample.version);
    await studio.load('/learn');
    expect(table.showing('puzzle')).toEqual([1, 6]);
  });

  describe('once it is won', () => {
    beforeEach(async () => {
      table.play(1, 6);
      table.guess('I can see you');
    });

    it('shows its end after a reload', async () => {
      await studio.load('/learn');
      expect(studio.mark('outcome')).toBe('won');
    });

    it('starts afresh on another visit', async () => {
      await studio.go('/');
      await studio.go('/learn');
      expect(table.showing('puzzle')).toEqual([]);
    });
  });

  it('is won by the answer, and stays out of the records and the saved games', async () => {
    table.play(1, 6);
    table.guess('I can see you');
    await studio.until(() => (studio.wait(200), studio.mark('outcome') === 'won'));
    expect(studio.storage.data('log')).toBeUndefined();
    expect(studio.storage.data('games')).toBeUndefined();
  });
});
