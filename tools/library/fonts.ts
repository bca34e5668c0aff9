import { readFileSync } from 'node:fs';
import { createFont } from 'fonteditor-core';
import subsetFont from 'subset-font';
import { range } from '../../src/engine/numbers';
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

/** By Fontsource's names for its files. `_looks.scss` has a page fetch each only if it shows one of them. */
const ACCENTED = {
  latin: lettersFrom(0xc0, 0xff) + '¡¿ıŒœ',
  'latin-ext': lettersFrom(0x100, 0x17f) + lettersFrom(0x1cd, 0x1dc) + lettersFrom(0x218, 0x21b),
  vietnamese: lettersFrom(0x1ea0, 0x1ef9) + 'ƠơƯư',
} as const;
type Alphabet = keyof typeof ACCENTED;

type Subset = readonly [
  name: string,
  font: FontPackage,
  weight: number,
  characters: string,
  from?: Alphabet,
];

/** Home and the board letter only in capitals, so a look's small letters are a file of their own. */
const SUBSETS: readonly Subset[] = [
  ['text', 'barlow-semi-condensed', 600, `${LOWER}${CAPITALS}“”"()[]+–:;/&%·…`],
  ['classic', 'abril-fatface', 400, CAPITALS],
  ['classic-lower', 'abril-fatface', 400, LOWER],
  ['syndicated', 'caprasimo', 400, CAPITALS],
  ['syndicated-lower', 'caprasimo', 400, LOWER],
  ...accented('text', 'barlow-semi-condensed', 600, ['latin', 'latin-ext', 'vietnamese']),
  ...accented('classic', 'abril-fatface', 400, ['latin', 'latin-ext']),
  ...accented('syndicated', 'caprasimo', 400, ['latin', 'latin-ext']),
];

function accented(
  name: string,
  font: FontPackage,
  weight: number,
  alphabets: Alphabet[],
): Subset[] {
  return alphabets.map((from) => [`${name}-${from}`, font, weight, ACCENTED[from], from]);
}

function lettersFrom(first: number, last: number): string {
  const codes = range(last - first + 1).map((step) => first + step);
  return String.fromCodePoint(...codes).replace(/\P{L}/gu, '');
}

export function readFont(font: FontPackage, weight: number, from: Alphabet = 'latin'): Buffer {
  return readFileSync(
    inProject(`node_modules/@fontsource/${font}/files/${font}-${from}-${weight}-normal.woff`),
  );
}

export function fontLicenseFile(font: FontPackage): string {
  return inProject('node_modules/@fontsource', font, 'LICENSE');
}

/** Each font cut down to the characters that the stage uses. A system font draws any others. */
export function fontFiles(): Promise<[string, Buffer][]> {
  return Promise.all(
    SUBSETS.map(async ([name, font, weight, characters, from]): Promise<[string, Buffer]> => {
      const cut = (whole: Buffer, targetFormat: 'sfnt' | 'woff2'): Promise<Buffer> =>
        subsetFont(whole, characters, { ...PLAIN, targetFormat });
      const subset = renamed(await cut(readFont(font, weight, from), 'sfnt'), `Studio ${name}`);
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
