import { withoutApostrophes } from '../words';

/** Abbreviations, and the homophones that are known even with no word list. No apostrophes. */
const SAME_BY_EAR =
  'to/too/two for/four/fore there/their/theyre your/youre one/won eight/ate be/bee see/sea ' +
  'by/buy/bye no/know new/knew night/knight right/write/rite here/hear where/wear/ware ' +
  'which/witch whose/whos weather/whether would/wood our/hour hole/whole son/sun blue/blew ' +
  'bear/bare pear/pair/pare hair/hare fair/fare tail/tale sail/sale mail/male rain/reign/rein ' +
  'peace/piece meet/meat week/weak break/brake steak/stake plain/plane road/rode flower/flour ' +
  'dear/deer heel/heal real/reel steal/steel wait/weight way/weigh through/threw/thru not/knot ' +
  'made/maid pain/pane main/mane role/roll sole/soul beat/beet feet/feat great/grate i/eye ' +
  'hi/high oh/o/owe so/sew/sow some/sum toe/tow die/dye sweet/suite cent/scent/sent ' +
  'cell/sell time/thyme waste/waist board/bored horse/hoarse moose/mousse berry/bury ' +
  'chili/chilly/chilli/chile cereal/serial gray/grey ok/okay mr/mister mrs/missus dr/doctor ' +
  'st/saint mt/mount and/n till/til/until donut/doughnut color/colour neighbor/neighbour ' +
  'favorite/favourite center/centre theater/theatre ax/axe barbecue/barbeque/bbq you/u theres/theirs fourth/forth';

const GROUPS = new Map(
  SAME_BY_EAR.split(' ').flatMap((group) =>
    group.split('/').map((word) => [word, group.split('/')] as const),
  ),
);

export function homophones(word: string): readonly string[] {
  return GROUPS.get(word) ?? [word];
}

const ENDINGS: readonly (readonly [short: string, long: string])[] = [
  ["n't", 'not'],
  ["'s", 'is'],
  ["'s", 'has'],
  ["'re", 'are'],
  ["'ve", 'have'],
  ["'ll", 'will'],
  ["'d", 'would'],
  ["'d", 'had'],
  ["'m", 'am'],
];

const IRREGULAR: readonly (readonly [short: string, first: string, second: string])[] = [
  ["can't", 'can', 'not'],
  ["won't", 'will', 'not'],
  ["shan't", 'shall', 'not'],
  ["let's", 'let', 'us'],
  ["ain't", 'is', 'not'],
  ['gonna', 'going', 'to'],
  ['wanna', 'want', 'to'],
];

export function longForms(word: string): string[] {
  const irregular = IRREGULAR.filter(([short]) => short === word);
  if (irregular.length) return irregular.map(([, first, second]) => first + second);
  if (word === 'cannot') return ['cant'];
  return ENDINGS.filter(([short]) => word.endsWith(short)).flatMap(([short, long]) =>
    homophones(word.slice(0, -short.length)).map((first) => first + long),
  );
}

const SECOND_WORDS = new Set([...ENDINGS, ...IRREGULAR].map((form) => form[form.length - 1]));

export function mayEndContraction(word: string): boolean {
  return SECOND_WORDS.has(word);
}

export function contractions(first: string, second: string): string[] {
  const irregular = IRREGULAR.filter((form) => form[1] === first && form[2] === second);
  return [
    ...irregular.map(([short]) => short),
    ...ENDINGS.filter(([, long]) => long === second).map(([short]) => first + short),
  ];
}

export const ARTICLES = ['the', 'a', 'an'];
const DETERMINERS = [...ARTICLES, ...'my your his her its our their ones thy'.split(' ')];

/** An article or a possessive may be changed for any other. */
export function otherDeterminers(word: string): readonly string[] {
  return word !== "it's" && DETERMINERS.includes(withoutApostrophes(word)) ? DETERMINERS : [];
}

const IRREGULAR_PLURALS = (
  'man/men woman/women child/children foot/feet tooth/teeth goose/geese mouse/mice ox/oxen ' +
  'person/people leaf/leaves loaf/loaves knife/knives life/lives wife/wives wolf/wolves ' +
  'half/halves calf/calves elf/elves shelf/shelves thief/thieves hoof/hooves scarf/scarves ' +
  'dwarf/dwarves cactus/cacti'
)
  .split(' ')
  .map((pair) => pair.split('/'));

/** Each would pass for the plural of another word. */
const NOT_PLURALS = 'as is us his has was yes its news does goes bus gas pus lens mrs'.split(' ');

/** A singular's plurals and a plural's singulars. Not all are words. */
export function plurals(word: string): string[] {
  const shortened = [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}y`];
  return [
    ...regularPlurals(word),
    ...shortened.filter((singular) => regularPlurals(singular).includes(word)),
    ...(IRREGULAR_PLURALS.find((pair) => pair.includes(word)) ?? []),
  ];
}

function regularPlurals(word: string): string[] {
  const forms = [
    ...(/(s|x|z|sh)$/.test(word) ? [] : [`${word}s`]),
    ...(/(s|x|z|sh|ch|..o)$/.test(word) ? [`${word}es`] : []),
    ...(/.[^aeiou]y$/.test(word) ? [`${word.slice(0, -1)}ies`] : []),
  ];
  return word ? forms.filter((form) => !NOT_PLURALS.includes(form)) : [];
}
