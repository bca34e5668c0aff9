import { zipSync } from 'fflate';
import { planOf, utf8, worded } from '../../testing/packs';
import { workbook } from '../../testing/workbook';
import { noteWords, problemWords } from '../../words/import';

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
  const answers = async (bytes: Uint8Array) =>
    (await planOf(bytes)).puzzles.map(({ answer }) => answer);
  const refusal = async (bytes: Uint8Array) =>
    (await planOf(bytes)).problems.map(problemWords).join();

  it('is read from its first sheet with a list, by its own row numbers', async () => {
    const { puzzles, problems, skipped, notes } = await planOf(file);
    expect(puzzles.map(({ line, answer, hint }) => `${line} ${answer} ${hint}`)).toEqual([
      '4 Café, please an order',
      '5 1984 undefined',
    ]);
    expect(problems.map(({ line }) => line)).toEqual([7]);
    expect(skipped.map(({ line }) => line)).toEqual([1, 3]);
    expect(noteWords(notes[0])).toContain('Only “Words” is read');
  });

  it('is read from the sheet chosen', async () => {
    expect((await planOf(file, { sheet: 3 })).puzzles[0].answer).toBe('Sit tight');
    expect(problemWords((await planOf(file, { sheet: 4 })).problems[0])).toContain('no sheet 4');
  });

  it('is refused if it unpacks to too much, whatever size it states', async () => {
    const bomb = zipSync({ 'xl/worksheets/0.xml': new Uint8Array(30_000_000) });
    expect(await refusal(bomb)).toContain('over 20 MB');
    new DataView(bomb.buffer).setUint32(22, 10, true);
    expect(await refusal(bomb)).toContain('over 20 MB');
  });

  it('is read however far down its cells are', async () => {
    expect(await answers(workbook({ Far: { 1048576: ['Go'] } }))).toEqual(['Go']);
  });

  const LIST = { 1: ['Rainbow'], 2: ['Snowman'], 3: ['Starfish'] };
  const OTHER = { 1: ['Fog'], 2: ['Hail'], 3: ['Sleet'] };
  for (const [what, first] of Object.entries<Parameters<typeof workbook>[0]>({
    'a hidden sheet': { Old: { ...OTHER, state: 'hidden' } },
    'a very hidden sheet': { Old: { ...OTHER, state: 'veryHidden' } },
    'a cover called “Read me”': { 'Read me': OTHER },
    'a cover of sentences': {
      Sheet1: { 1: ['Hello'], 2: ['Type one word in each row.'], 3: ['Do not move the columns.'] },
    },
    'a title page': { Sheet1: { 1: ['Winter'] } },
  })) {
    it(`is not read from ${what}`, async () => {
      expect(await answers(workbook({ ...first, Words: LIST }))).toEqual(
        Object.values(LIST).flat(),
      );
    });
  }

  for (const [shown, value, format] of [
    ['50%', 0.5, 9],
    ['007', 7, '000'],
    ['12:00 PM', 0.5, 18],
    ['July 4, 1976', 27945, '[$-409]mmmm d, yyyy'],
    ['$1,250.50', 1250.5, '"$"#,##0.00'],
    ['3/4', 0.75, 12],
    ['123456789012', 123456789012, 0],
    ['0.3', 0.1 + 0.2, 0],
  ] as const) {
    it(`gives ${shown} as it is shown`, async () => {
      const sheet = { 1: ['Question', 'Answer'], 2: ['What is it?', { value, format }] };
      expect(await answers(workbook({ sheet }))).toEqual([shown]);
    });
  }

  it('counts days from 1904 if it says so', async () => {
    const sheet = { 1: ['Answer'], 2: [{ value: 1, format: 'd mmmm yyyy' }] };
    const old = workbook({ sheet }, '<workbookPr date1904="1"/>');
    expect(await answers(old)).toEqual(['2 January 1904']);
  });

  describe('with formulas', () => {
    const formula = 'UPPER(C2)';
    const sheet = {
      1: ['Answer', 'Hint'],
      2: [{ formula }, 'lost'],
      3: ['Rainbow', { formula }],
      4: [{ formula: '6*7', value: 42 }, 'a product'],
      5: [{ formula, value: 0 }, 'nothing'],
    };
    const planned = () => planOf(workbook({ sheet }, '<calcPr fullCalcOnLoad="1"/>'));

    it('takes a stored result', async () => {
      expect((await planned()).puzzles.map(({ answer }) => answer)).toEqual(['Rainbow', '42']);
    });

    it('reports an answer that was never worked out', async () => {
      const message = jasmine.stringContaining('“=UPPER(C2)” is a formula with no saved result');
      expect(worded((await planned()).problems)).toEqual([2, 5].map((line) => ({ line, message })));
    });

    it('notes a hint that was never worked out', async () => {
      expect((await planned()).notes.map(({ line }) => line)).toEqual([3]);
    });
  });

  it('skips a hidden row, and says so', async () => {
    const { skipped } = await planOf(workbook({ Words: { ...LIST, hiddenRows: [2] } }));
    expect(skipped).toEqual([{ line: 2, code: 'hidden-row' }]);
  });

  it('does not take a hidden column for the answers', async () => {
    const sheet = { 1: ['old', 'Rainbow'], 2: ['older', 'Snowman'], hiddenColumns: [1] };
    expect(await answers(workbook({ sheet }))).toEqual(['Rainbow', 'Snowman']);
  });

  it('reads a hidden column that alone is headed as the answers', async () => {
    const sheet = { 1: ['Question', 'Answer'], 2: ['Who melts?', 'Snowman'], hiddenColumns: [2] };
    expect(await answers(workbook({ sheet }))).toEqual(['Snowman']);
  });

  it('is refused if it is cut off, or is some other zip file', async () => {
    expect(await refusal(file.slice(0, 200))).toContain('cannot be read as an .xlsx');
    expect(await refusal(zipSync({ 'word/document.xml': utf8('<w/>') }))).toContain(
      'Save it as CSV',
    );
  });
});
