import { wordFile } from '../../../../tools/library/word-file';
import { IMPORT_TOOLS, planOf, worded } from '../../../testing/packs';
import { unpackWords } from '../../rebus/judge/word-list';
import { ImportChoices } from './choices';
import { importPack } from './import-pack';

type Pairs = [word: string, meaning: string][];

const EVERYDAY = unpackWords(wordFile().everyday);
const plan = (given: string | Uint8Array, chosen?: Partial<ImportChoices>) =>
  planOf(given, chosen, EVERYDAY);
const imported = async (text: string, chosen?: Partial<ImportChoices>) =>
  importPack(await plan(text, chosen), IMPORT_TOOLS);
const pairs = (text: string): Pairs =>
  text.split(' / ').map((pair) => pair.split(' ~ ') as Pairs[number]);
const lines = (list: Pairs, mark: string, before: (number: number) => string = () => '') =>
  list.map((pair, at) => before(at + 1) + pair.join(mark)).join('\n');

async function expectRead(text: string, list: Pairs): Promise<void> {
  const { puzzles, problems } = await plan(text);
  expect({ read: puzzles.map(({ answer, hint }) => [answer, hint]), problems })
    .withContext(text)
    .toEqual({ read: list, problems: [] });
}

const LISTS = {
  science: pairs(
    'mitosis ~ division of a cell into two / habitat ~ where an animal lives / predator ~ an animal that hunts, kills and eats / food chain ~ the order of who eats whom / osmosis ~ water passing through a membrane',
  ),
  Spanish: pairs(
    'el perro ~ the dog / la casa ~ house, home / Buenos días ~ good morning / la respuesta ~ answer / ¿Qué tal? ~ How are you?',
  ),
  Vietnamese: pairs('ma ~ ghost / má ~ mother / mà ~ but / mả ~ grave / nước ~ water'),
  Arabic: pairs('كِتَاب ~ book / قلم ~ pen / صباح الخير ~ good morning / بيت ~ house, home'),
  'Arabic alone': pairs('أسد ~ حيوان مفترس / قلم ~ أداة للكتابة / بيت ~ مكان للسكن، منزل'),
  Hebrew: pairs('שלום ~ hello / ספר ~ book / בוקר טוב ~ good morning'),
  Hindi: pairs('कल ~ tomorrow / काल ~ time / किताब ~ book / पानी ~ water'),
  Chinese: pairs('苹果 ~ apple / 猫 ~ cat / 你好 ~ hello, hi / 谢谢 ~ thank you'),
  'Chinese alone': pairs('苹果 ~ 一种水果，红色 / 猫 ~ 一种动物，会抓老鼠 / 老师 ~ 教书的人'),
  'English for Chinese pupils': pairs('apple ~ 苹果 / give up ~ 放弃；抛弃 / cat ~ 猫'),
  Japanese: pairs('かき ~ persimmon / かぎ ~ key / コーヒー ~ coffee / 学校 ~ school'),
  'two words with one meaning': pairs('big ~ grande / large ~ grande / small ~ pequeño'),
  'one word with two meanings': pairs('banco ~ bank / banco ~ bench / niño ~ child'),
};
const SUMS = {
  products: pairs('7 × 8 ~ 56 / 2 × 2 ~ 4 / 2 + 2 ~ 4 / 9 - 4 ~ 5 / 12 ÷ 4 ~ 3'),
  differences: pairs('9 - 4 ~ 5 / 8 - 2 ~ 6 / 3 - 5 ~ -2'),
  fractions: pairs('1/2 ~ 0.5 / 1/4 ~ 0.25 / 3/4 ~ 75%'),
  'a times table': pairs('1 x 2 ~ 2 / 2 x 2 ~ 4 / 3 x 2 ~ 6'),
  results: pairs('56 ~ 7x8 / 42 ~ 6x7 / 81 ~ 9x9'),
};

describe('a list of words and meanings', () => {
  const MARKS = [
    '\t',
    ',',
    ', ',
    ';',
    '; ',
    ' - ',
    ' – ',
    '–',
    ': ',
    ' : ',
    ' = ',
    '=',
    '：',
    '，',
    '＝',
  ];
  for (const [name, list] of Object.entries(LISTS)) {
    for (const mark of MARKS) {
      it(`is read in ${name}, parted by ${JSON.stringify(mark)}`, async () => {
        await expectRead(lines(list, mark), list);
        await expectRead(
          lines(list, mark, (number) => `${number}. `),
          list,
        );
        await expectRead(lines(list, mark).normalize('NFD'), list);
      });
    }
  }

  for (const [name, list] of Object.entries(SUMS)) {
    for (const mark of ['\t', ',', ', ', ';', ' = ', '=', ': ']) {
      it(`is read as ${name}, parted by ${JSON.stringify(mark)}`, async () => {
        await expectRead(lines(list, mark), list);
        await expectRead(
          lines(list, mark, (number) => `${number}) `),
          list,
        );
      });
    }
  }

  const FORMS: Record<string, [text: string, list: Pairs]> = {
    'marks of direction': [
      lines(LISTS.Arabic, '\u202c \u200e- ', (number) => `\u200f${number}. \u202b`),
      LISTS.Arabic,
    ],
    'Arabic commas': [lines(LISTS['Arabic alone'], '، '), LISTS['Arabic alone']],
    'Arabic numerals': [lines(LISTS.Arabic, ' - ', (at) => `${'٠١٢٣٤'[at]}- `), LISTS.Arabic],
    'Chinese numbering': [lines(LISTS.Chinese, '，', (at) => `${at}、`), LISTS.Chinese],
    'only a space between two scripts': [lines(LISTS.Chinese, ' '), LISTS.Chinese],
    'nothing between two scripts': [lines(LISTS.Chinese, ''), LISTS.Chinese],
    'a bare hyphen between two scripts': [lines(LISTS.Hindi, '-'), LISTS.Hindi],
    'a wide space': [lines(LISTS.Japanese, '\u3000'), LISTS.Japanese],
    'a column of pinyin': [
      '你好\tnǐ hǎo\thello\n水\tshuǐ\twater\n猫\tmāo\tcat',
      pairs('你好 ~ hello / 水 ~ water / 猫 ~ cat'),
    ],
    'decimal commas': ['0,5 = 1/2\n0,25 = 1/4', pairs('0,5 ~ 1/2 / 0,25 ~ 1/4')],
    dates: [
      '1066\tHastings\n1815\tWaterloo\n1805\tTrafalgar',
      pairs('1066 ~ Hastings / 1815 ~ Waterloo / 1805 ~ Trafalgar'),
    ],
    'an ending after its word': [
      'der Hund, -e - dog\ndie Katze, -n - cat\ndas Kind, -er - child',
      pairs('der Hund, -e ~ dog / die Katze, -n ~ cat / das Kind, -er ~ child'),
    ],
    'formulas for words': [
      'H2O\twater\nCO2\tcarbon dioxide\nCH4\tmethane',
      pairs('H2O ~ water / CO2 ~ carbon dioxide / CH4 ~ methane'),
    ],
    'formulas for meanings': [
      'water\tH2O\ncarbon dioxide\tCO2\nmethane\tCH4',
      pairs('water ~ H2O / carbon dioxide ~ CO2 / methane ~ CH4'),
    ],
    'two words on one line': [
      'big, large - of great size\ntiny - very small\nswift - very fast',
      pairs('big, large ~ of great size / tiny ~ very small / swift ~ very fast'),
    ],
  };
  for (const [name, [text, list]] of Object.entries(FORMS))
    it(`is read with ${name}`, () => expectRead(text, list));

  const HEADED: [header: string, mark: string, list: Pairs][] = [
    ['Palabra;Significado', ';', LISTS.Spanish],
    ['Español - Inglés', ' - ', LISTS.Spanish],
    ['Spanish word\tEnglish', '\t', LISTS.Spanish],
    ['Từ vựng\tNghĩa', '\t', LISTS.Vietnamese],
    ['الكلمة,المعنى', ',', LISTS['Arabic alone']],
    ['מילה: פירוש', ': ', LISTS.Hebrew],
    ['शब्द\tअर्थ', '\t', LISTS.Hindi],
    ['词语，意思', '，', LISTS['Chinese alone']],
    ['中文：英文', '：', LISTS.Chinese],
    ['Fraction,Decimal', ',', SUMS.fractions],
  ];
  for (const [header, mark, list] of HEADED)
    it(`is read under “${header}”`, () => expectRead(`${header}\n${lines(list, mark)}`, list));

  it('is read from a file in an older encoding of its script', async () => {
    const text =
      'слово;значение\nсобака;домашнее животное\nкнига;её можно читать\nмолоко;его даёт корова';
    const windows1251 = Uint8Array.from(text, (letter) =>
      letter === 'ё' ? 0xb8 : letter > 'z' ? letter.charCodeAt(0) - 0x350 : letter.charCodeAt(0),
    );
    const { puzzles } = await plan(windows1251);
    expect(puzzles.map(({ answer }) => answer)).toEqual(['собака', 'книга', 'молоко']);
  });

  it('skips a total under sums, and keeps a first sum whose result is a word', async () => {
    const list = pairs('7 × 8 ~ unknown / 1/2 ~ 0.5 / 2 + 2 ~ 4 / 3 + 3 ~ 6');
    await expectRead(lines(list, ','), list);
    await expectRead(`${lines(SUMS.products, ',')}\nTotal,72`, SUMS.products);
  });

  it('pairs the numbers from 1 with their names once the dash is chosen', async () => {
    const { puzzles } = await plan('1 - uno\n2 - dos\n3 - tres', { separator: 'dash' });
    expect(puzzles.map(({ answer, hint }) => `${answer} ${hint}`)).toEqual([
      '1 uno',
      '2 dos',
      '3 tres',
    ]);
  });

  it('is not made of phrases and their categories', async () => {
    const { puzzles } = await plan('Break the ice,Idioms\nToy Story,Films\nPiece of cake,Idioms');
    expect(puzzles.map(({ category }) => category)).toEqual(['Idioms', 'Films', 'Idioms']);
  });

  it('reports a pair that comes twice', async () => {
    const { problems } = await plan('猫\tcat\n狗\tdog\n猫\tCat\n水\twater');
    expect(problems).toEqual([{ line: 3, refused: 'repeated-answer', answer: '猫', first: 1 }]);
  });

  it('doubts a first pair that could be headings, and does not drop it', async () => {
    const { doubts } = await plan('word\tpalabra\nbook\tlibro\npen\tbolígrafo');
    expect(doubts.map(({ kept }) => kept)).toEqual([{ answer: 'word', hint: 'palabra' }]);
  });

  it('doubts a lesson’s title', async () => {
    const { doubts } = await plan(`Unidad 3 - La casa\n${lines(LISTS.Spanish, ' - ')}`);
    expect(doubts.map(({ line, kind }) => [line, kind])).toEqual([[1, 'heading']]);
  });
});

describe('the language of a list', () => {
  const languagesOf = async (text: string, chosen?: Partial<ImportChoices>) => {
    const { language, meaningLanguage } = await plan(text, chosen);
    return [language, meaningLanguage].join(' ').trimEnd();
  };
  const GUESSES: [list: Pairs, languages: string][] = [
    [LISTS.science, ''],
    [SUMS.products, ''],
    [LISTS.Spanish, 'es en'],
    [LISTS.Vietnamese, 'vi en'],
    [LISTS.Arabic, 'ar en'],
    [LISTS['Arabic alone'], 'ar'],
    [LISTS.Hebrew, 'he en'],
    [LISTS.Hindi, 'hi en'],
    [LISTS.Chinese, 'zh en'],
    [LISTS.Japanese, 'ja en'],
    [LISTS['English for Chinese pupils'], ' zh'],
    [pairs('Hund ~ dog / Katze ~ cat / Schule ~ school / Fenster ~ window'), 'de en'],
    [pairs('dog ~ le chien / water ~ l’eau / school ~ une école / milk ~ du lait'), ' fr'],
    [pairs('Paris ~ France / Madrid ~ Spain / Lima ~ Peru / Bogotá ~ Colombia'), ''],
    [pairs('telophase ~ the last stage of all / anaphase ~ when the pairs are pulled apart'), ''],
    [pairs('mitosis ~ cell division / cytoplasm ~ cell fluid / vacuole ~ storage sac'), ''],
    [pairs('femur ~ thigh bone / patella ~ kneecap / tibia ~ shin bone'), ''],
    [pairs('Zeus ~ sky / Poseidon ~ sea / Hades ~ underworld / Athena ~ wisdom'), ''],
    [pairs('1 km ~ 1000 m / 1 kg ~ 1000 g / 1 cm ~ 10 mm'), ''],
    [pairs('hablar ~ to speak / comer ~ to eat / vivir ~ to live / tener ~ to have'), 'es en'],
    [pairs('你好 (nǐ hǎo) ~ hello / 谢谢 (xièxie) ~ thanks / 猫 (māo) ~ cat'), 'zh en'],
    [pairs('犬（いぬ） ~ dog / 猫（ねこ） ~ cat'), 'ja en'],
    [pairs('山 ~ やま / 川 ~ かわ / 水 ~ みず'), 'ja'],
  ];
  for (const [list, languages] of GUESSES) {
    it(`is guessed for “${list[0].join(', ')}”`, async () => {
      expect(await languagesOf(lines(list, '\t'))).toBe(languages);
    });
  }

  for (const text of [
    'Maria\nJosé\nGiovanni\nLiam',
    'triceratops\nstegosaurus',
    'Chicken tikka masala\nSpaghetti bolognese\nCrème brûlée\nPad thai\nBeef stroganoff',
    'Expecto patronum\nWingardium leviosa\nYabba dabba doo',
    'Grandma Zoë\nUncle José\nAuntie Renée',
    'café\npizza\npiñata\ntaco',
  ]) {
    it(`is English for ${JSON.stringify(text)}`, async () => {
      expect(await languagesOf(text)).toBe('');
    });
  }

  it('is taken from the headings', async () => {
    expect(await languagesOf('Latin\tFrançais\ncanis\tchien\naqua\teau')).toBe('la fr');
  });

  it('is as the person chooses, and meanings in the same language follow it', async () => {
    expect(await languagesOf(lines(LISTS['Arabic alone'], '\t'), { language: 'fa' })).toBe('fa');
  });
});

describe('rebuses for a list', () => {
  const rebuses = async (text: string, chosen?: Partial<ImportChoices>) =>
    (await imported(text, chosen)).puzzles.map(({ rebus }) => rebus);

  it('are not composed outside English', async () => {
    expect(await rebuses(lines(LISTS.Spanish, '\t'))).toEqual(['', '', '', '', '']);
  });

  it('are not composed for sums', async () => {
    expect(await rebuses(lines(SUMS.fractions, ' = '))).toEqual(['', '', '']);
  });

  it('are composed once for a word with two meanings', async () => {
    expect(await rebuses('bat\tit flies at night\nbat\tit hits a ball')).toEqual(['[bee]', '']);
  });

  it('are composed if the person says that it is English', async () => {
    expect(await rebuses('Buenos días', { language: 'en' })).toEqual(['[bee]']);
  });

  it('leave a word in another language needing a meaning', async () => {
    const { problems } = await imported('Buenos días');
    expect(worded(problems)[0].message).toMatch(/needs a meaning.*Spanish/);
  });

  it('need not fit a word that has a meaning', async () => {
    const { puzzles } = await importPack(await plan('habitat\twhere an animal lives'), {
      compose: () => ({ ok: false, refused: 'long-phrase' }),
    });
    expect(puzzles.map(({ answer, rebus }) => [answer, rebus])).toEqual([['habitat', '']]);
  });
});
