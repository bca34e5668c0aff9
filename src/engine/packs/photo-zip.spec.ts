import { strFromU8, strToU8 } from 'fflate';
import { Files, zipBomb, zipped, zippedByMacOs } from '../../testing/zips';
import { Sliceable } from '../files/zip-entries';
import { range } from '../numbers';
import { LIMITS } from './pack';
import { openPhotoZip, photoPath, zipTexts } from './photo-zip';

const ID = 'abcdefgh01234567';
const PATH = photoPath(ID);
const JSON_TEXT = `{"rebus":"[@${ID}]"}`;
const TEXTS = zipTexts('pack', JSON_TEXT, [{ id: ID, description: 'Un bébé' }]);
// It holds the marks by which a zip's entries start and end.
const PIXELS = 'a PK\x03\x04 PK\x07\x08 PK\x01\x02 z';
const FILES: Files = { ...TEXTS, [PATH]: PIXELS };
const CONTENT = { json: JSON_TEXT, photos: [[ID, 'Un bébé', PIXELS]] };

/** All that is in it, or the first refusal. */
async function read(file: Sliceable): Promise<unknown> {
  const zip = await openPhotoZip(file, 'pack', LIMITS.fileBytes);
  if (!zip || 'refused' in zip) return zip;
  const photos = [];
  for (const { id, description, unzip } of zip.photos) {
    const bytes = await unzip();
    if ('refused' in bytes) return bytes;
    photos.push([id, description, strFromU8(bytes)]);
  }
  return { json: strFromU8(zip.json), photos };
}

const renamed = (rename: (path: string) => string) =>
  Object.fromEntries(Object.entries(FILES).map(([path, file]) => [rename(path), file]));

describe('a pack’s zip', () => {
  const savings = {
    'as it was written': () => zipped(FILES),
    'zipped again by macOS': () => zippedByMacOs(FILES),
    'zipped again by Windows': () =>
      zipped({ ...renamed((path) => `Family/${path}`), 'Family/photos/Thumbs.db': 'x' }),
    'zipped again by PowerShell': () =>
      zipped(renamed((path) => `Family\\${path.replace('/', '\\')}`)),
    'with its names in capitals': () => zipped(renamed((path) => path.toUpperCase())),
    'with its list saved by Notepad': () =>
      zipped({ ...FILES, 'photos.json': `\ufeff${TEXTS['photos.json'].replaceAll('\n', '\r\n')}` }),
    'with a photo that the pack does not use': () =>
      zipped({ ...FILES, [photoPath('z'.repeat(16))]: 'x' }),
  };
  for (const [how, file] of Object.entries(savings))
    it(`opens ${how}`, async () => expect(await read(file())).toEqual(CONTENT));

  it('is told from a spreadsheet', async () => {
    expect(await read(zipped({ '[Content_Types].xml': '', 'xl/workbook.xml': '' }))).toBeNull();
  });

  it('is told from text', async () => {
    expect(await read(new Blob(['PK, a word']))).toBeNull();
  });

  const many = range(LIMITS.photos + 1).map((count) => ({
    id: `${count}`.padStart(16, '0'),
    description: '',
  }));
  const refusals = {
    'damaged-zip': () => zipped(FILES).slice(0, -30),
    'no-pack-in-zip': () => zipped({ 'IMG_1.jpg': 'x' }),
    'zip-is-backup': () => zipped(zipTexts('backup', '{}', [])),
    'several-in-zip': () => zipped({ ...FILES, ...renamed((path) => `other/${path}`) }),
    'newer-zip': () =>
      zipped({ ...FILES, 'photos.json': TEXTS['photos.json'].replace(': 1', ': 2') }),
    'damaged-photo-list': () => zipped({ ...FILES, 'photos.json': '{' }),
    'lacking-in-zip': () => zipped(TEXTS),
    'many-photos': () => zipped(zipTexts('pack', JSON.stringify(many), many)),
    'large-text-in-zip': () => zipped({ 'pack.json': ' '.repeat(LIMITS.fileBytes + 1) }),
  };
  for (const [refused, file] of Object.entries(refusals)) {
    it(`is refused as ${refused}`, async () => {
      expect(await read(file())).toEqual(jasmine.objectContaining({ refused }));
    });
  }

  it('is refused if it has a password', async () => {
    const bytes = new Uint8Array(await zipped({ 'pack.json': '{}' }).arrayBuffer());
    bytes[strFromU8(bytes, true).indexOf('PK\x01\x02') + 8] |= 1;
    expect(await read(new Blob([bytes]))).toEqual({ refused: 'locked-zip' });
  });

  const bombs = {
    'says so': () => zipBomb('pack.json'),
    'claims that its JSON is small': () => zipBomb('pack.json', 500),
    'claims that its list is small': () =>
      zipBomb('photos.json', 500, { 'pack.json': strToU8('{}') }),
    'claims that a photo is as large as it is packed': () => zipBomb(PATH, 3_000_000, TEXTS),
  };
  for (const [claim, make] of Object.entries(bombs)) {
    it(`that unpacks to 3 GB, and ${claim}, is refused with little of it read`, async () => {
      const file = make();
      const slice = spyOn(file, 'slice').and.callThrough();
      expect(await read(file)).toEqual({ refused: 'zip-bomb' });
      const lengths = slice.calls.all().map(({ returnValue }) => returnValue.size);
      expect(lengths.reduce((total, length) => total + length)).toBeLessThan(file.size / 20);
    });
  }
});
