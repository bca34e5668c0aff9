import sample from '../../../testing/stored/backup-1.json';
import { TestApp } from '../../../testing/test-app';

describe('the records page’s bests', () => {
  const app = TestApp.forEachSpec();

  it('shows the daily streak and each side game that has been played', async () => {
    for (const name of ['daily', 'twist', 'echo']) app.storage.put(name, sample.stored[name].data);
    await app.load('/records');
    expect(app.all('app-bests h2').map(({ textContent }) => textContent)).toEqual([
      'Daily puzzle',
      'Twist',
      'Echo',
    ]);
    expect(app.text).toContain('76 in 0:31');
  });
});
