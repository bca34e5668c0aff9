import { zipSync } from 'fflate';
import { planOf, utf8 } from '../../testing/packs';
import { workbook } from '../../testing/workbook';

describe('an .xlsx file', () => {
  const file = workbook({
    Empty: {},
    Words: {
      1: ['Week 3'],
      3: ['Term', 'Definition'],
      4: ['Café, please', 'an order'],
      5: [1984, '#REF!'],
      7: ['#N/A'],
    },
    More: { 1: ['Sit tight'] },
  });
  const refusal = async (bytes: Uint8Array) =>
    (await planOf(bytes)).problems.map(({ message }) => message).join();

  it('is read from its first sheet with cells, by its own row numbers', async () => {
    const { puzzles, problems, skipped, notes } = await planOf(file);
    expect(puzzles.map(({ line, answer, hint }) => `${line} ${answer} ${hint}`)).toEqual([
      '4 Café, please an order',
      '5 1984 undefined',
    ]);
    expect(problems.map(({ line }) => line)).toEqual([7]);
    expect(skipped.map(({ line }) => line)).toEqual([1, 3]);
    expect(notes[0].message).toContain('Only “Words” is read');
  });

  it('is read from the sheet chosen', async () => {
    expect((await planOf(file, { sheet: 3 })).puzzles[0].answer).toBe('Sit tight');
    expect((await planOf(file, { sheet: 4 })).problems[0].message).toContain('no sheet 4');
  });

  it('is refused if it unpacks to too much, whatever size it states', async () => {
    const bomb = zipSync({ 'xl/worksheets/0.xml': new Uint8Array(30_000_000) });
    expect(await refusal(bomb)).toContain('over 20 MB');
    new DataView(bomb.buffer).setUint32(22, 10, true);
    expect(await refusal(bomb)).toContain('over 20 MB');
  });

  it('is refused if a cell is very far out', async () => {
    expect(await refusal(workbook({ Far: { 1048576: ['Go'] } }))).toContain('past row 9,999');
  });

  it('is refused if it is cut off, or is some other zip file', async () => {
    expect(await refusal(file.slice(0, 200))).toContain('cannot be read as an .xlsx');
    expect(await refusal(zipSync({ 'word/document.xml': utf8('<w/>') }))).toContain(
      'Save it as CSV',
    );
  });
});
