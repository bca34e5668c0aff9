import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { SAMPLE_PACK, anyPack, awkwardText, utf8 } from '../../../testing/packs';
import { linkFaultWords } from '../../../words/links';
import { OWN_MARK } from './own-link';
import { Pack } from '../pack';
import { seal } from './sealed-code';
import { Greeting, packFromLink, packToLink } from './pack-link';
import { tidy } from '../files/unchecked-pack';

// People hold links like this one: never edit it.
const VERSION_2 =
  '205sHNlWfkOm0aQjmyVY9-KNOYj0aCRMH2_Pra4NkllUfxqz8c0GkqO3DIWj1jM5VOqD5m4mPqLpPEk88KVapkPxDKAgLCXq0VSlMfm5j0SSVDKXtov1V31XCdvNPYMUEhjvwsc33V76Ay_MO7COOB-_GX7oXrRp5O1Pb-APIWztbPalKUtCatS7Bht9JdbD7oFT-V5cwhUjR_v5QJiA1evxoq3';

const fault = (link: ReturnType<typeof packFromLink | typeof packToLink>) =>
  link.ok ? '' : linkFaultWords(link);
const open = (payload: unknown) =>
  packFromLink(seal(deflateSync(utf8(JSON.stringify(payload))), '2'));
const hinted = (pack: Pack, hint: string): Pack => ({
  ...pack,
  puzzles: pack.puzzles.map((puzzle) => ({ ...puzzle, hint })),
});

function codeOf(pack: Pack, greeting?: Greeting): string {
  const link = packToLink(pack, greeting);
  if (!link.ok) throw new Error(link.refused);
  return link.code;
}

describe('pack links of version 2', () => {
  it('open whole', () => {
    const puzzles = [
      { ...SAMPLE_PACK.puzzles[0], hint: 'Said in hide-and-seek' },
      { answer: 'Before', rebus: '[bee]+4', category: '', accepted: [] },
    ];
    for (const code of [VERSION_2, VERSION_2 + OWN_MARK]) {
      expect(packFromLink(code)).toEqual({
        ok: true,
        pack: { ...SAMPLE_PACK, puzzles },
        greeting: { sender: 'Zoë', message: 'Your turn! 🎉' },
      });
    }
  });

  it('are written only for a hint, a sender or a message', () => {
    const codes = [
      codeOf(SAMPLE_PACK),
      codeOf(SAMPLE_PACK, { sender: ' ', message: '\n' }),
      codeOf(hinted(SAMPLE_PACK, 'Peep')),
      codeOf(SAMPLE_PACK, { sender: 'Ann', message: '' }),
      codeOf(SAMPLE_PACK, { sender: '', message: 'Hi' }),
    ];
    expect(codes.map(([version]) => version).join('')).toBe('11222');
  });

  it('survive a round trip', () => {
    const text = awkwardText(15).map(tidy).filter(Boolean);
    fc.assert(
      fc.property(
        anyPack,
        text,
        fc.record({ sender: text, message: text }),
        (plain, hint, greeting) => {
          const pack = hinted(plain, hint);
          expect(packFromLink(codeOf(pack, greeting))).toEqual({ ok: true, pack, greeting });
        },
      ),
    );
  });

  it('are refused if cut off, misshapen or past a limit', () => {
    const puzzles = (hint: string) => [['Go', 'go', '', [], hint]];
    expect(fault(packFromLink(VERSION_2.slice(0, -1)))).toMatch(/cut off/);
    expect(fault(open(['', puzzles(''), []]))).toMatch(/damaged/);
    expect(fault(open(['', puzzles('a'.repeat(201)), [], '', '']))).toMatch(/hint has 201/);
    expect(fault(open(['', puzzles(''), [], 'a'.repeat(41), '']))).toMatch(/sender has 41/);
    expect(fault(open(['', puzzles(''), [], '', 'a'.repeat(141)]))).toMatch(/message has 141/);
  });
});
