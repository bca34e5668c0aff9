import { linkFaultWords } from '../../../words/links';
import { range } from '../../numbers';
import { seededRandom } from '../../random';
import { LIMITS, Pack } from '../pack';
import { OWN_MARK } from './own-link';
import { packFromLink, packToLink, tryOutCode } from './pack-link';

// People hold links like this one: never edit it.
const VERSION_3 =
  '303au7_d3e-epFw1eHslLG56TU1yqgIrIZz7uqso_5tDxPNli-_pTY9qP6AQ09Cf4m7N4CwZo_LrPGxk4j47lr_nMlZBCVmoHjIy7QZdVVope2PHrQ13Kofmtg05cve3w';

const entry = (answer: string, rebus: string, hint?: string) => ({
  answer,
  rebus,
  category: '',
  accepted: [],
  ...(hint && { hint }),
});
const ARABIC: Pack = {
  name: 'الدرس الأول',
  language: 'ar',
  meaningLanguage: 'en',
  exactAccents: true,
  puzzles: [entry('كِتَاب', '', 'book'), entry('قلم', '', 'pen')],
  prizes: [],
};
const PHOTO: Pack = { name: '', puzzles: [entry('Grandma', '[@0123456789abcdef]')], prizes: [] };

const fault = (link: ReturnType<typeof packFromLink | typeof packToLink>) =>
  link.ok ? '' : linkFaultWords(link);

function codeOf(pack: Pack): string {
  const link = packToLink(pack);
  if (!link.ok) throw new Error(link.refused);
  return link.code;
}

describe('pack links of version 3', () => {
  it('open whole', () => {
    expect(packFromLink(VERSION_3)).toEqual({ ok: true, pack: ARABIC });
  });

  it('are written for a language, or for a word with no rebus', () => {
    const plain = { name: '', puzzles: [entry('7 × 8', '', '56')], prizes: [] };
    expect([codeOf(ARABIC)[0], codeOf(plain)[0]]).toEqual(['3', '3']);
  });

  for (const [language, first, letters] of [
    ['ar', 0x627, 20],
    ['zh', 0x4e00, 3000],
  ] as const) {
    const random = seededRandom(language);
    const text = (length: number) =>
      String.fromCodePoint(...range(length).map(() => first + random.below(letters)));
    const packOf = (count: number): Pack => ({
      name: '',
      language,
      puzzles: range(count).map(() => entry(text(10), '', text(LIMITS.hintLength))),
      prizes: [],
    });

    it(`hold 60 words with the longest meanings in “${language}”`, () => {
      const pack = packOf(60);
      expect(packFromLink(codeOf(pack))).toEqual({ ok: true, pack });
    });

    it(`open whenever they can be made, in “${language}”`, () => {
      const faults = range(20).map((step) => {
        const link = packToLink(packOf(60 + 5 * step));
        return link.ok ? fault(packFromLink(link.code)) : link.refused;
      });
      expect(new Set(faults)).toEqual(new Set(['', 'large-pack']));
    });
  }
});

describe('a link and photos', () => {
  it('cannot be made for a puzzle or a prize that has one', () => {
    const prizes = [{ name: 'Cake', cents: 100, photo: '0123456789abcdef' }];
    expect(fault(packToLink(PHOTO))).toMatch(/cannot carry photos/);
    expect(fault(packToLink({ ...ARABIC, prizes }))).toMatch(/cannot carry photos/);
  });

  it('is refused if it names one, whoever wrote the puzzle', () => {
    const code = tryOutCode(PHOTO).slice(0, -OWN_MARK.length);
    expect(fault(packFromLink(code, () => true))).toMatch(/names a photo/);
  });

  it('plays as a try-out only where its puzzle was written', () => {
    expect(packFromLink(tryOutCode(PHOTO), () => true)).toEqual({ ok: true, pack: PHOTO });
    expect(fault(packFromLink(tryOutCode(PHOTO)))).toMatch(/only while it is in the editor/);
  });
});
