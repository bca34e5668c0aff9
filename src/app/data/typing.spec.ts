import sample from '../../testing/stored/typing-1.json';
import { TestApp } from '../../testing/test-app';
import { Workbench } from '../../testing/workbench';

describe('a name that is half typed', () => {
  const app = TestApp.forEachSpec();
  const bench = new Workbench(app);

  async function openPlayers() {
    await app.load('/echo', () => app.text.includes('Players'));
    app
      .all('button')
      .find(({ textContent }) => textContent.includes('Players'))!
      .click();
    await app.until(() => app.button('Done'));
  }

  it('is kept through a reload', async () => {
    await openPlayers();
    bench.type('Player 1', 'Grandm');
    await openPlayers();
    expect(bench.field('Player 1').value).toBe('Grandm');
  });

  it('opens as version 1 stored it', async () => {
    app.storage.put('typing', sample.data, sample.version);
    await openPlayers();
    expect(bench.field('Player 2').value).toBe('Bo');
  });

  it('does not come back once its form has been sent', async () => {
    await openPlayers();
    bench.type('Player 3', 'Ann');
    app.press('Done');
    await app.until(() => !app.button('Done'));
    await openPlayers();
    expect([1, 3].map((seat) => bench.field(`Player ${seat}`).value)).toEqual(['Ann', '']);
  });
});
