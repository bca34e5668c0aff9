// Real names hold rude words by chance, so a name is rude only where it is made of them.
import { RUDE_ANYWHERE, RUDE_TO_SAY, RUDE_TO_SEE, list } from './rude-words';
import { PROFANITY } from './rudeness';

/** They read as rude, but are more often somebody's name. */
const ALSO_NAMES = new Set(
  list(`
    bra cok cox cumming dam dic dickman dik dum fu goy hellman ho hoey joo joos kum lez nad pee suk
  `),
);
/** Each once, or the patterns below would try every copy. */
const WORDS = [
  ...new Set([...RUDE_TO_SEE, ...RUDE_TO_SAY, ...RUDE_ANYWHERE].map((one) => one.split(':')[0])),
].filter((word) => !ALSO_NAMES.has(word));

/** Rude wherever they stand in a word. */
const NEVER_BY_CHANCE =
  /f[u*]ck|fukk|(?<!s)cunt|sh\*t|nigg(er|a\b|as\b|az)|faggot|bitch|whore|jizz|wanker|asshole|bastard|retard|vagina|hitler/;
/** Rude with no rude word in them. */
const GESTURES = /[🖕🍆卐卍]|8=+d|\bkys\b|kill ?(yo)?ur ?self|deez ?nut/iu;
/** What a rude word is built up with. */
const TRIMMINGS = list(`
  bag ball balls big boy brain brains breath bull dip dog eat eater face faced girl head hat hole
  horse hub huge jack king lick licker lil lord love lover man master mr mrs my pants sack shot
  smelly star stain stinky sucker sucks the tiny ur wad wipe you your
`);
const TRIMMING = `(?:${[...TRIMMINGS, ...WORDS].join('|')})*`;
const BEFORE = new RegExp(`^${TRIMMING}$`);
const AFTER = new RegExp(`^(?:s|t?y|t?ies|ing)?${TRIMMING}$`);
const LEET: Readonly<Record<string, string>> = {
  0: 'o',
  1: 'i',
  3: 'e',
  4: 'a',
  5: 's',
  7: 't',
  '@': 'a',
  $: 's',
  '!': 'i',
};

export function isRudeName(name: string): boolean {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  if (GESTURES.test(plain)) return true;
  // A number that stands alone is only a number.
  const spelt = plain.replace(/\b\d+\b|[013457@$!]/g, (sign) => LEET[sign] ?? sign);
  return [plain, spelt].some((reading) => {
    const words = reading.split(/[^\p{L}*]+/u);
    const humps = reading.split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u);
    // “s h i t” is one word, but “Ana L” is two.
    const spacedOut = words.filter(({ length }) => length === 1).join('');
    return [...words, ...humps, spacedOut].some((word) => isRudeWord(word.toLowerCase()));
  });
}

function isRudeWord(word: string): boolean {
  if (ALSO_NAMES.has(word)) return false;
  const unaccented = word.normalize('NFD').replace(/\p{M}/gu, '');
  if (NEVER_BY_CHANCE.test(unaccented)) return true;
  const listed = WORDS.filter((rude) => word.includes(rude)).map((rude) => {
    const start = word.indexOf(rude);
    return [start, start + rude.length];
  });
  // `obscenity` sees through accents, but in a name they make another word.
  const disguised = word === unaccented ? PROFANITY.getAllMatches(word) : [];
  return [...listed, ...disguised.map((one) => [one.startIndex, one.endIndex + 1])].some(
    ([start, end]) => BEFORE.test(word.slice(0, start)) && AFTER.test(word.slice(end)),
  );
}
