import sample from '../../../testing/stored/backup-1.json';
import { Studio } from '../../../testing/studio';

describe('the records page’s bests', () => {
  const studio = Studio.forEachSpec();

  it('shows the daily streak and each side game that has been played', async () => {
    for (const name of ['daily', 'twist', 'echo'])
      studio.storage.put(name, sample.stored[name].data);
    await studio.load('/records');
    expect(studio.all('app-bests h2').map(({ textContent }) => textContent)).toEqual([
      'Daily puzzle',
      'Twist',
      'Echo',
    ]);
    expect(studio.text).toContain('76 in 0:31');
  });
});
