import { Studio } from '../../../testing/studio';
import { workbook } from '../../../testing/workbook';

describe('the import’s preview', () => {
  const studio = Studio.forEachSpec();
  const saved = () => studio.storage.data('packs')?.[0];
  const shown = (text: string) => studio.until(() => studio.text.includes(text));

  async function paste(text: string) {
    await studio.load('/workshop/packs');
    studio.find<HTMLTextAreaElement>('app-importer textarea').value = text;
    studio.press('Import the list');
    await shown('Check it before you save');
  }

  function choose(selector: string, value: string) {
    const select = studio.find<HTMLSelectElement>(selector);
    select.value = value;
    select.dispatchEvent(new Event('change'));
  }

  function drop(...files: File[]) {
    const dataTransfer = new DataTransfer();
    files.forEach((file) => dataTransfer.items.add(file));
    studio.find('app-importer').dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }

  it('accounts for each line, and saves nothing until asked', async () => {
    await paste('Word,Meaning\npond,small lake\n#N/A,lost\n<img src=x> a < b,less');
    expect(studio.text).toContain('4 lines: 2 puzzles, 1 problem, 1 skipped.');
    expect(studio.all('app-import-preview img')).toEqual([]);
    studio.press('Show only what is left out');
    expect(studio.all('app-import-preview tbody').map(({ className }) => className)).toEqual([
      'skipped',
      'problem',
    ]);
    studio.press('Back');
    expect(saved()).toBeUndefined();
    expect(studio.find<HTMLTextAreaElement>('app-importer textarea').value).toContain('pond');
  });

  it('saves the columns as they are chosen', async () => {
    await paste('small lake\tpond\nyoung cat\tkitten');
    choose('[aria-label="Column 2"]', 'answer');
    await studio.until(
      () => studio.find<HTMLSelectElement>('[aria-label="Column 1"]').value === 'hint',
    );
    studio.press('Save 2 puzzles');
    await shown('Made a pack of 2 puzzles.');
    expect(saved().puzzles.map(({ answer, hint }) => `${answer}: ${hint}`)).toEqual([
      'pond: small lake',
      'kitten: young cat',
    ]);
  });

  it('takes another header row', async () => {
    await paste('Animals\npond\nkitten');
    choose('.choices label:last-child select', '1');
    await shown('3 lines: 2 puzzles, 0 problems, 1 skipped.');
    expect(studio.button('Save 2 puzzles')).toBeTruthy();
  });

  it('takes a dropped spreadsheet, and names the pack after it', async () => {
    await studio.load('/workshop/packs');
    const file = new File(
      [new Uint8Array(workbook({ One: { 1: ['Answer', 'Rebus'], 2: ['Be', '[bee]'] } }))],
      'Week 3.xlsx',
    );
    drop(file, file);
    await shown('Drop one file at a time.');
    drop(file);
    await studio.until(() => studio.button('Save 1 puzzle'));
    studio.press('Save 1 puzzle');
    await shown('Made a pack');
    expect(saved().name).toBe('Week 3');
  });

  it('says why a file is refused, with no preview', async () => {
    await studio.load('/workshop/packs');
    drop(new File(['%PDF-1.7'], 'list.pdf'));
    await shown('not plain text');
    expect(studio.all('app-import-preview')).toEqual([]);
  });
});
