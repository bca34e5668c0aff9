import { Pronunciation, readSounds } from './sounds';

/**
 * Spelling, then the ways a reader may say it, the likeliest first. The first rule that fits wins.
 * A dash is silence.
 */
const RULES: readonly (readonly [spelling: string, sounds: string])[] = [
  ['tion|ssion', 'SH AH0 N'],
  ['sion', 'ZH AH0 N,SH AH0 N'],
  ['ture', 'CH ER0'],
  ['eigh', 'EY'],
  ['igh', 'AY'],
  ['[ao]ugh', 'AO,OW,AH F'],
  ['tch', 'CH'],
  ['dge?', 'JH'],
  ['^kn', 'N'],
  ['^wr', 'R'],
  ['mb$', 'M,M B'],
  ['ch(?=r)', 'K'],
  ['ch', 'CH,K'],
  ['sh', 'SH'],
  ['zh', 'ZH'],
  ['th', 'TH,DH'],
  ['ph', 'F'],
  ['wh', 'W'],
  ['gh', 'G,-'],
  ['ck', 'K'],
  ['ng(?=e)', 'N JH,NG G,NG'],
  ['ng', 'NG,NG G'],
  ['n(?=k)', 'NG'],
  ['qu', 'K W'],
  ['air|are$', 'EH R'],
  ['e[ae]r', 'IH R,ER'],
  ['(?:er|ir|ur)(?![aeiouyr])', 'ER'],
  ['ar(?![aeiouyr])', 'AA R,ER'],
  ['or(?![aiouy])', 'AO R,ER'],
  ['a(?=ll$)', 'AO,AE'],
  ['ee', 'IY'],
  ['ea', 'IY,EH,EY'],
  ['oo', 'UW,UH'],
  ['a[iy]', 'EY'],
  ['ey$', 'IY,EY'],
  ['e[iy]', 'EY,IY,AY'],
  ['ie', 'IY,AY'],
  ['o[ae]|oh(?![aeiou])', 'OW'],
  ['ou', 'AW,UW,AH'],
  ['ow', 'OW,AW'],
  ['o[iy]', 'OY'],
  ['a[uw]', 'AO'],
  ['ew|ue', 'UW,Y UW'],
  ['ah(?![aeiou])', 'AA,AH'],
  ['eh(?![aeiou])', 'EH'],
  ['uh(?![aeiou])', 'AH'],
  ['ih(?![aeiou])', 'IH'],
  ['(?<=[^aeiou])le$', 'AH0 L'],
  ['^le$', 'AH0 L,L,L IY'],
  ['ed$', 'D,EH D,T'],
  ['es$', 'Z,EH S,IH0 Z'],
  ['(?<=[aeiouy].*[^aeiou])e$', '-,IY'],
  ['(?<=[^aeiou])e$', 'IY,AH,-'],
  ['a(?=[^aeiou]e[sd]?$)', 'EY,AH0'],
  ['i(?=[^aeiou]e[sd]?$)', 'AY,IH'],
  ['o(?=[^aeiou]e[sd]?$)', 'OW,AH'],
  ['u(?=[^aeiou]e[sd]?$)', 'UW,Y UW'],
  ['a$', 'AH0,AE,AA,EY'],
  ['a', 'AE,AH0,AA,EY'],
  ['e', 'EH,IH0,IY'],
  ['i$', 'IY,IH,AY'],
  ['i', 'IH,AY,IY'],
  ['o$', 'OW,AA,UW'],
  ['o', 'AA,OW,AH'],
  ['u', 'AH,UW,UH,Y UW'],
  ['^y$', 'Y,IY'],
  ['y(?=[aeiou])', 'Y'],
  ['y$', 'IY,AY'],
  ['y', 'IH,AY'],
  ['c(?=[eiy])', 'S'],
  ['cc?|kk?|q', 'K'],
  ['g(?=[eiy])', 'JH,G'],
  ['gg?', 'G'],
  ['ss', 'S'],
  ['s', 'S,Z'],
  ['x', 'K S'],
  ['j', 'JH'],
  ['h', 'HH'],
  ...[...'bdflmnprtvwz'].map((letter) => [`${letter}+`, letter.toUpperCase()] as const),
];

const COMPILED = RULES.map(([spelling, sounds]) => ({
  pattern: new RegExp(spelling, 'y'),
  ways: sounds.split(',').map((way) => (way === '-' ? [] : readSounds(way))),
}));

export interface SpellingPart {
  readonly letters: string;
  readonly ways: readonly Pronunciation[];
}

/** For each part of a spelling in turn, the ways it may be said. */
export function letterSounds(spelling: string): (readonly Pronunciation[])[] {
  return spellingParts(spelling).map(({ ways }) => ways);
}

export function spellingParts(spelling: string): SpellingPart[] {
  const letters = spelling.replace(/[^a-z]/g, '');
  const parts: SpellingPart[] = [];
  for (let at = 0; at < letters.length;) {
    const start = at;
    for (const { pattern, ways } of COMPILED) {
      pattern.lastIndex = start;
      if (!pattern.test(letters)) continue;
      at = pattern.lastIndex;
      parts.push({ letters: letters.slice(start, at), ways });
      break;
    }
  }
  return parts;
}
