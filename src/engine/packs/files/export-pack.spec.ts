import fc from 'fast-check';
import Papa from 'papaparse';
import { SAMPLE_PACK, anyPack, importFrom, utf8 } from '../../../testing/packs';
import { EXAMPLE_CSV, packToCsv, packToJson } from './export-pack';

async function read(text: string) {
  const { name, puzzles, prizes, problems } = await importFrom(utf8(text));
  return { name, puzzles, prizes, problems };
}

// Files like these are on people's disks: never edit them.
const VERSION_1_JSON = String.raw`{"format":"concentration-pack","version":1,"name":"Café night",
"puzzles":[{"answer":"I see you","rebus":"[eye] \"c\" / \"u\"","category":"Games",
"accepted":["I can see you"]}],"prizes":[{"name":"No homework","cents":25050}]}`;
const VERSION_1_CSV =
  '\ufeffanswer,rebus,category,accepted,prize,value,pack\r\n' +
  'I see you,"[eye] ""c"" / ""u""",Games,I can see you,No homework,250.5,Café night\r\n';

describe('pack files', () => {
  it('keep to version 1', async () => {
    expect<unknown>(await read(VERSION_1_JSON)).toEqual({ ...SAMPLE_PACK, problems: [] });
    expect<unknown>(await read(VERSION_1_CSV)).toEqual({ ...SAMPLE_PACK, problems: [] });
    expect(JSON.parse(packToJson(SAMPLE_PACK))).toEqual(JSON.parse(VERSION_1_JSON));
    expect(packToCsv(SAMPLE_PACK)).toBe(VERSION_1_CSV);
  });

  for (const [format, write] of Object.entries({ JSON: packToJson, CSV: packToCsv })) {
    it(`keep hints as ${format}`, async () => {
      const puzzles = [{ ...SAMPLE_PACK.puzzles[0], hint: '=Peekaboo, <b>you</b>' }];
      expect((await read(write({ ...SAMPLE_PACK, puzzles }))).puzzles).toEqual(puzzles);
    });

    it(`survive a round trip as ${format}`, () =>
      fc.assert(
        fc.asyncProperty(anyPack, async (pack) => {
          expect<unknown>(await read(write(pack))).toEqual({ ...pack, problems: [] });
        }),
      ));
  }

  it('hold no formula, whichever separator a spreadsheet expects', () => {
    fc.assert(
      fc.property(anyPack, fc.constantFrom(',', ';'), (pack, delimiter) => {
        const cells = Papa.parse<string[]>(packToCsv(pack), { delimiter }).data.flat();
        expect(cells.filter((cell) => /^\s*[=+\-@]/.test(cell))).toEqual([]);
      }),
    );
  });

  it('come with an example that imports cleanly', async () => {
    const { puzzles, prizes, problems } = await read(EXAMPLE_CSV);
    expect(puzzles).toHaveSize(3);
    expect(prizes).toHaveSize(2);
    expect(problems).toEqual([]);
  });
});
