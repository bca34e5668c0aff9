import sample from '../../../testing/stored/reports-1.json';
import { TestApp } from '../../../testing/test-app';
import { REPORTS_SPACE } from '../../data/reports/stored-reports';

describe('the reports in Records', () => {
  const app = TestApp.forEachSpec();
  const press = (verb: string) => app.click(`[aria-label^="${verb} “Class 4”"]`);

  async function load(packed = sample.data.kept[0].packed) {
    app.storage.put('reports', { ...sample.data, kept: [{ ...sample.data.kept[0], packed }] });
    await app.load('/records');
  }

  async function downloaded(start: () => void) {
    const address = spyOn(URL, 'createObjectURL').and.returnValue('');
    spyOn(HTMLAnchorElement.prototype, 'click');
    start();
    await app.until(() => address.calls.any());
    return (address.calls.mostRecent().args[0] as Blob).text();
  }

  it('open with the puzzles, and with no name or guess', async () => {
    await load();
    press('Open');
    expect(app.text).toContain('Time flies');
    expect(app.text).not.toMatch(/Zoë|Bob|007/);
  });

  it('download with everything', async () => {
    await load();
    expect(await downloaded(() => press('Download'))).toContain('Zoë,Brisk Otter,Reds,1,Reveal');
  });

  it('are deleted only after a question', async () => {
    await load();
    press('Delete');
    expect(app.storage.data('reports')).toEqual(sample.data);
    app.press('Yes, delete');
    expect(app.storage.data('reports')).toEqual({ kept: [], deleted: ['sample', 'gone'] });
    expect(document.activeElement?.textContent).toBe('Show reports');
  });

  it('go into a backup', async () => {
    await load();
    expect(JSON.parse(await downloaded(() => app.press('Export'))).stored.reports.data).toEqual(
      sample.data,
    );
  });

  it('say when one is damaged', async () => {
    await load('torn');
    press('Open');
    expect(app.text).toContain('is damaged, and cannot be read');
  });

  it('warn before their space runs out', async () => {
    await load('A'.repeat(REPORTS_SPACE * 0.8));
    expect(app.text).toContain('filled 80% of their space');
  });
});
