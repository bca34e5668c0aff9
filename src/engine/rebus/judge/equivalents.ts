/** Spellings that sound the same, apostrophes removed. */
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

export function contractions(first: string, second: string): string[] {
  const irregular = IRREGULAR.filter((form) => form[1] === first && form[2] === second);
  return [
    ...irregular.map(([short]) => short),
    ...ENDINGS.filter(([, long]) => long === second).map(([short]) => first + short),
  ];
}
