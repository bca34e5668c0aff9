import { readFileSync } from 'node:fs';
import { createFont } from 'fonteditor-core';
import subsetFont from 'subset-font';
import { inProject } from './paths';

export const FONT_PACKAGES = [
  'barlow-semi-condensed',
  'abril-fatface',
  'caprasimo',
  'lilita-one',
  'alfa-slab-one',
] as const;
export type FontPackage = (typeof FONT_PACKAGES)[number];

const LOWER = 'abcdefghijklmnopqrstuvwxyz';
const CAPITALS = `${LOWER.toUpperCase()}0123456789 $¢,.?!’'-`;

const PLAIN = { keepFeatures: [], noHinting: true };

/** Home and the board letter only in capitals, so a look's small letters are a file of their own. */
const SUBSETS = [
  ['text', 'barlow-semi-condensed', 600, `${LOWER}${CAPITALS}“”"()[]+–:;/&%·…`],
  ['classic', 'abril-fatface', 400, CAPITALS],
  ['classic-lower', 'abril-fatface', 400, LOWER],
  ['syndicated', 'caprasimo', 400, CAPITALS],
  ['syndicated-lower', 'caprasimo', 400, LOWER],
] as const;

export function readFont(font: FontPackage, weight: number): Buffer {
  return readFileSync(
    inProject(`node_modules/@fontsource/${font}/files/${font}-latin-${weight}-normal.woff`),
  );
}

export function fontLicenseFile(font: FontPackage): string {
  return inProject('node_modules/@fontsource', font, 'LICENSE');
}

/** Each font cut down to the characters that the stage uses. A system font draws any others. */
export function fontFiles(): Promise<[string, Buffer][]> {
  return Promise.all(
    SUBSETS.map(async ([name, font, weight, characters]): Promise<[string, Buffer]> => {
      const cut = (whole: Buffer, targetFormat: 'sfnt' | 'woff2'): Promise<Buffer> =>
        subsetFont(whole, characters, { ...PLAIN, targetFormat });
      const subset = renamed(await cut(readFont(font, weight), 'sfnt'), `Studio ${name}`);
      return [`fonts/${name}.woff2`, await cut(subset, 'woff2')];
    }),
  );
}

/** A subset is a modified font, which the Open Font License bars from using a reserved name. */
function renamed(trueType: Buffer, family: string): Buffer {
  const font = createFont(trueType, { type: 'ttf' });
  Object.assign(font.get().name, {
    fontFamily: family,
    fullName: family,
    uniqueSubFamily: family,
    postScriptName: family.replace(' ', '-'),
  });
  return font.write({ type: 'ttf', toBuffer: true });
}
