import fc from 'fast-check';
import Papa from 'papaparse';
import {
  IMPORT_TOOLS,
  SAMPLE_PACK,
  anyPack,
  importFrom,
  planOf,
  utf8,
  worded,
} from '../../../testing/packs';
import { noteWords } from '../../../words/import';
import { importPack } from '../import/import-pack';
import { planImport } from '../import/plan-import';
import { Pack } from '../pack';
import { photosIn } from '../photos';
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

const VERSION_2_JSON = `{"format":"concentration-pack","version":2,"name":"Familia","language":"es",
"meaningLanguage":"en","exactAccents":true,"puzzles":[
{"answer":"el niño","rebus":false,"category":"","accepted":[],"hint":"the *boy*"},
{"answer":"Abuela","rebus":"[@0123456789abcdef]","category":"","accepted":[]}],
"prizes":[{"name":"Flan","cents":500,"photo":"fedcba9876543210"}]}`;
const VERSION_2_CSV =
  '\ufeffanswer,rebus,category,accepted,prize,value,pack,hint,prize photo,pack language,meaning language,exact accents\r\n' +
  'el niño,(none),,,Flan,5,Familia,the *boy*,fedcba9876543210,es,en,yes\r\n' +
  'Abuela,[@0123456789abcdef],,,,,,,,,,\r\n';
const FAMILY: Pack = {
  name: 'Familia',
  language: 'es',
  meaningLanguage: 'en',
  exactAccents: true,
  puzzles: [
    { answer: 'el niño', rebus: '', category: '', accepted: [], hint: 'the *boy*' },
    { answer: 'Abuela', rebus: '[@0123456789abcdef]', category: '', accepted: [] },
  ],
  prizes: [{ name: 'Flan', cents: 500, photo: 'fedcba9876543210' }],
};

describe('pack files of version 2', () => {
  it('are written as they were released', () => {
    expect(JSON.parse(packToJson(FAMILY))).toEqual(JSON.parse(VERSION_2_JSON));
    expect(packToCsv(FAMILY)).toBe(VERSION_2_CSV);
  });

  for (const [format, text] of Object.entries({ JSON: VERSION_2_JSON, CSV: VERSION_2_CSV })) {
    it(`open whole as ${format}, beside their photos`, async () => {
      const plan = planImport({ text, photos: photosIn(FAMILY) }, new Set());
      expect<unknown>(await importPack(plan, IMPORT_TOOLS)).toEqual({
        ...FAMILY,
        problems: [],
        skipped: jasmine.any(Array),
      });
    });

    it(`say where the photos are that a bare ${format} file names`, async () => {
      const { puzzles, prizes, problems, notes } = await planOf(text);
      expect(puzzles.map(({ answer }) => answer)).toEqual(['el niño']);
      expect(worded(problems)[0].message).toMatch(
        /“Abuela” has a photo that is not in this file.*zip/,
      );
      expect(prizes.map(({ photo }) => photo)).toEqual([undefined]);
      expect(notes.map(noteWords)).toEqual([
        jasmine.stringMatching(/“Flan” is kept without its photo/),
      ]);
    });
  }

  it('keep both meanings of an English word that has no rebus, and compose none', async () => {
    const puzzles = ['It flies', 'It hits'].map((hint) => ({
      answer: 'Bat',
      rebus: '',
      category: '',
      accepted: [],
      hint,
    }));
    for (const write of [packToJson, packToCsv])
      expect((await read(write({ ...SAMPLE_PACK, puzzles }))).puzzles).toEqual(puzzles);
  });

  it('take a language by its name, and say when they cannot', async () => {
    const named = (name: string) => planOf(VERSION_2_CSV.replace(',es,', `,${name},`));
    expect((await named('Español')).language).toBe('es');
    expect((await named('PT_br')).language).toBe('pt-BR');
    expect((await named('Elvish')).notes.map(noteWords)[0]).toMatch(
      /“Elvish” is not a language’s name/,
    );
  });
});

describe('pack files', () => {
  it('open from version 1', async () => {
    expect<unknown>(await read(VERSION_1_JSON)).toEqual({ ...SAMPLE_PACK, problems: [] });
    expect<unknown>(await read(VERSION_1_CSV)).toEqual({ ...SAMPLE_PACK, problems: [] });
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
