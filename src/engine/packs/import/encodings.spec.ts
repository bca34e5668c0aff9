import { planOf, utf8, worded } from '../../../testing/packs';
import { ImportChoices } from './choices';
import { planImport } from './plan-import';

const bytesOf = (text: string) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const answers = async (bytes: Uint8Array, chosen?: Partial<ImportChoices>) =>
  (await planOf(bytes, chosen)).puzzles.map(({ answer }) => answer);

describe('a text file’s encoding', () => {
  const PLAIN = ['Break the ice', 'Hit the books', 'Under the weather'];
  const fileOf = (line: string) => bytesOf([...PLAIN, line].join('\r'));

  for (const [answer, windows, mac] of [
    ['Café au lait', 'Caf\xe9 au lait', 'Caf\x8e au lait'],
    ['Don’t give up', 'Don\x92t give up', 'Don\xd5t give up'],
    ['Piñata party', 'Pi\xf1ata party', 'Pi\x96ata party'],
    ['Crème caramel', 'Cr\xe8me caramel', 'Cr\x8fme caramel'],
    ['Voilà the end', 'Voil\xe0 the end', 'Voil\x88 the end'],
    ['Say “cheese” now', 'Say \x93cheese\x94 now', 'Say \xd2cheese\xd3 now'],
  ]) {
    it(`is detected for “${answer}” from Windows`, async () => {
      expect(await answers(fileOf(windows))).toEqual([...PLAIN, answer]);
    });

    it(`leaves “${answer}” in doubt in Mac Roman`, async () => {
      const { doubts } = await planOf(fileOf(mac));
      expect(doubts.map(({ line, kind }) => `${line} ${kind}`)).toEqual(['4 letters']);
    });

    it(`gives “${answer}” once Mac Roman is chosen`, async () => {
      expect(await answers(fileOf(mac), { encoding: 'macintosh' })).toEqual([...PLAIN, answer]);
    });
  }

  it('leaves in doubt a line whose accents were read as control characters', async () => {
    const source = { bytes: fileOf('Cr\x8fme'), detected: 'windows-1252' };
    expect(planImport(source, new Set()).doubts.map(({ kind }) => kind)).toEqual(['letters']);
  });

  it('is UTF-8 even if the first accent comes late', async () => {
    expect(await answers(utf8(`${'\n'.repeat(300_000)}Café`))).toEqual(['Café']);
  });

  it('can be chosen for UTF-16 that has no byte-order mark', async () => {
    const wide = bytesOf([...PLAIN.join('\n')].join('\0') + '\0');
    expect(worded((await planOf(wide)).problems)[0].message).toContain('Choose another encoding');
    expect(await answers(wide, { encoding: 'utf-16le' })).toEqual(PLAIN);
  });

  it('leaves in doubt what was garbled before it was saved', async () => {
    expect((await planOf('CafÃ© au lait')).doubts[0].kind).toBe('letters');
  });
});
