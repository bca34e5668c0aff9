import { decodeText } from './decode-text';

describe('UTF-16 text with few words', () => {
  const text =
    '{"format":"concentration-backup","version":1,"exported":"2026-12-29T05:48:59.506Z","stored":{"log":{"version":1,"data":[{"id":"1q64b95naee1p","at":1798523240318,"players":[{"name":"Ann","cents":0},{"name":"Bob","cents":340000}],"winner":1,"puzzle":"568","turns":1,"closed":17,"hints":0,"rules":"1987"';

  for (const little of [true, false]) {
    it(`is read ${little ? 'low' : 'high'} byte first, as its mark says`, () => {
      const units = [...`\ufeff${text}`].map((letter) => letter.charCodeAt(0));
      const bytes = units.flatMap((unit) =>
        little ? [unit & 0xff, unit >> 8] : [unit >> 8, unit & 0xff],
      );
      expect(decodeText(Uint8Array.from(bytes))).toBe(text);
    });
  }
});
