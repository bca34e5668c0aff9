import sample from '../../testing/stored/typing-1.json';
import { Studio } from '../../testing/studio';
import { Workbench } from '../../testing/workbench';

describe('a name that is half typed', () => {
  const studio = Studio.forEachSpec();
  const bench = new Workbench(studio);

  async function openPlayers() {
    await studio.load('/echo', () => studio.text.includes('Players'));
    studio
      .all('button')
      .find(({ textContent }) => textContent.includes('Players'))!
      .click();
    await studio.until(() => studio.button('Done'));
  }

  it('is kept through a reload', async () => {
    await openPlayers();
    bench.type('Player 1', 'Grandm');
    await openPlayers();
    expect(bench.field('Player 1').value).toBe('Grandm');
  });

  it('opens as version 1 stored it', async () => {
    studio.storage.put('typing', sample.data, sample.version);
    await openPlayers();
    expect(bench.field('Player 2').value).toBe('Bo');
  });

  it('does not come back once its form has been sent', async () => {
    await openPlayers();
    bench.type('Player 3', 'Ann');
    studio.press('Done');
    await studio.until(() => !studio.button('Done'));
    await openPlayers();
    expect([1, 3].map((seat) => bench.field(`Player ${seat}`).value)).toEqual(['Ann', '']);
  });
});
