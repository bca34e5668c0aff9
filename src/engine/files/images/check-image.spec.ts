import fc from 'fast-check';
import {
  HEIC,
  SVG,
  asFromACamera,
  jpegClaiming,
  joined,
  pngClaiming,
} from '../../../testing/image-bytes';
import { checkImage } from './check-image';
import { IMAGE_LIMITS } from './image-limits';
import { bareJpeg } from './jpeg';

const text = (content: string) => new TextEncoder().encode(content);
const GIF = joined(text('GIF89a'), [2, 0, 1, 0, 0, 0, 0, 0x2c, 2, 2, 0x44, 1, 0, 0x3b]);
const WEBP = joined(
  text('RIFF'),
  [26, 0, 0, 0],
  text('WEBPVP8L'),
  [14, 0, 0, 0, 0x2f],
  new Array(13).fill(0),
);

describe('checkImage', () => {
  it('takes a phone’s 200 megapixels, and reads the photo’s size and not its thumbnail’s', () => {
    expect(checkImage(asFromACamera(jpegClaiming(16320, 12240)))).toEqual({
      type: 'jpeg',
      width: 16320,
      height: 12240,
    });
  });

  const wholeFiles = {
    jpeg: asFromACamera(jpegClaiming(8, 8)).slice(0, -16),
    png: pngClaiming(8, 8),
    gif: GIF,
    webp: WEBP,
    heic: HEIC,
  };
  for (const [type, whole] of Object.entries(wholeFiles)) {
    it(`takes a whole ${type}`, () => {
      expect(checkImage(whole)).toEqual(jasmine.objectContaining({ type }));
    });

    it(`refuses a ${type} that lacks its last bytes`, () => {
      expect(checkImage(whole.slice(0, -2))).toEqual({ refused: 'cut-off' });
    });

    it(`takes no start of a ${type} for a whole one`, () => {
      const taken = [...whole.keys()].filter((end) => 'type' in checkImage(whole.slice(0, end)));
      expect(taken).toEqual([]);
    });
  }

  const refusals = [
    ['a JPEG of a billion pixels', jpegClaiming(40_000, 25_000), 'many-pixels'],
    ['a PNG of a billion pixels', pngClaiming(40_000, 25_000), 'many-pixels'],
    ['a JPEG that ends within its Exif', asFromACamera(jpegClaiming(8, 8)).slice(0, 40), 'cut-off'],
    ['an SVG', SVG, 'svg'],
    ['a web page with an icon', text('<html><svg ></svg></html>'), 'not-an-image'],
    ['a PDF', text('%PDF-1.7'), 'not-an-image'],
    ['an empty file', text(''), 'empty-file'],
  ] as const;
  for (const [name, bytes, refused] of refusals)
    it(`refuses ${name}`, () => expect(checkImage(bytes)).toEqual({ refused }));

  it('refuses too many bytes', () => {
    expect(checkImage(new Uint8Array(IMAGE_LIMITS.bytes + 1))).toEqual({ refused: 'many-bytes' });
  });

  it('never throws at a damaged file', () => {
    const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(wholeFiles)), damage, (whole, changes) => {
        const bytes = whole.slice();
        for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
        expect(() => checkImage(bytes)).not.toThrow();
      }),
      { numRuns: 2000 },
    );
  });
});

describe('bareJpeg', () => {
  it('leaves the pixels, and nothing that a camera added before or after them', () => {
    expect(bareJpeg(asFromACamera(jpegClaiming(8, 8)))).toEqual(jpegClaiming(8, 8));
  });
});
