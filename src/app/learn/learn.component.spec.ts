import { squareBoxes } from '../../engine/rebus/art/grid';
import { LESSON_RULESET } from '../../engine/game/rulesets';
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

  it('is won by the answer, and stays out of the records and the saves', async () => {
    table.play(1, 6);
    table.guess('I can see you');
    await studio.until(() => (studio.wait(200), studio.mark('outcome') === 'won'));
    expect(studio.storage.data('log')).toBeUndefined();
    expect(studio.storage.data('games')).toBeUndefined();
  });
});
