import fc from 'fast-check';
import { withNearWords } from '../../packs/play/playable';
import { PUZZLE } from '../../../testing/deals';
import { Verdict } from '../puzzle';
import { createJudge } from './judge';

const judge = createJudge({ everyday: '', homophones: [], irregular: {} });

type Rulings = Partial<Record<Verdict, string[]>>;

function rule(
  language: string | undefined,
  answer: string,
  rulings: Rulings,
  exactAccents = false,
) {
  for (const [verdict, guesses] of Object.entries(rulings)) {
    for (const guess of guesses) {
      it(`finds “${guess}” ${verdict} for “${answer}”`, () => {
        expect<string>(judge({ answer, accepted: [], language, exactAccents }, guess)).toBe(
          verdict,
        );
      });
    }
  }
}

describe('the judge outside English', () => {
  rule('es', '¡Buenos días!', {
    right: [
      'buenos dias',
      'BUENOSDÍAS',
      'buenos di\u0301as',
      'buenso días',
      'bunos dias',
      'buenos dais',
    ],
    close: ['bnos días'],
    wrong: ['buenas noches', 'good morning', '', '?'],
  });
  rule('es', 'el gato', { right: ['gato'], close: ['el pato'], wrong: ['el perro', 'el'] });
  rule('es', 'la mano', { close: ['el mano'] });
  rule('es', 'biblioteca', { right: ['la biblioteca', 'biblioteka'], close: ['bibliotka'] });
  rule('es', '(el) coche/carro', { right: ['coche', 'el carro', 'el coche/carro'] });
  rule('es', 'el coche / el carro', { right: ['el coche', 'carro', 'el coche / el carro'] });
  rule('de', 'der / die Angestellte', { right: ['die Angestellte'], wrong: ['der'] });
  rule('es', 'amigo/a', { right: ['amigo', 'amiga'], wrong: ['a'] });
  rule('fr', 'l’œuf', { right: ["l'oeuf", 'œuf'] });
  rule('de', 'Straße', { right: ['STRASSE', 'STRAẞE'] });
  rule('de', 'die Tür', { right: ['tuer', 'die tur'] });
  rule('tr', 'ışık', { right: ['IŞIK', 'isik'] });
  rule('el', 'Οδός', { right: ['ΟΔΟΣ', 'οδοσ'] });
  rule('ru', 'ёж', { right: ['ЕЖ'] });
  rule('ru', 'мой', { close: ['мои'] });
  rule('vi', 'Đà Nẵng', { right: ['da nang'] });
  rule('ar', 'أَسَدٌ', { right: ['اسد', 'أسـد', 'الأسد', '\u200fأسد'], close: ['حسد'] });
  rule('ar', 'مدرسة', { right: ['مدرسه'] });
  rule('ar', 'المَدْرَسَة', { right: ['مدرسة'] });
  rule('fa', 'می\u200cکنم', { right: ['مي كنم'] });
  rule('he', 'שָׁלוֹם', { right: ['שלום'], wrong: ['ספר'] });
  rule('hi', 'काल', { right: ['काल।'], close: ['कल', 'कील'] });
  rule('hi', 'ज़मीन', { right: ['जमीन'] });
  rule('ja', 'かぎ', { right: ['カギ', 'ｶｷﾞ', 'かき\u3099'], wrong: ['かき'] });
  rule('ja', 'ＣＤプレーヤー', { right: ['cd ぷれーやー'] });
  rule('zh', '苹果', { right: ['苹 果。'], wrong: ['水果', '苹'] });
  rule('zh', '一心一意', { close: ['一心二意'] });
  rule('zh', '千里之行始于足下', { right: ['千里之行，始於足下'], close: ['万里之行始于足下'] });
  rule('ko', '사과', { right: ['사과'.normalize('NFD')], wrong: ['사자'] });
  rule('ko', '안녕하세요', { close: ['안녕하셔요'] });

  describe('with numbers', () => {
    rule('es', 'Capítulo 1492', {
      right: ['capitulo 1.492'],
      wrong: ['capitulo 1493', 'capitulo 1942'],
    });
    rule('ar', 'عام ٢٠٢٤', { right: ['عام 2024'], wrong: ['عام ٢٠٢٥'] });
    rule('de', '0,5', { right: ['0.5', '０，５'], wrong: ['05', '-0,5'] });
    rule('fr', '7 × 8', { right: ['7x8'], wrong: ['7 + 8', '78'] });
  });

  describe('with exact accents', () => {
    rule('es', 'corazón', { right: ['CORAZÓN', 'corasón'], close: ['corazon', 'corason'] }, true);
    rule('tr', 'İstanbul', { right: ['istanbul', 'İSTANBUL'], close: ['Istanbul'] }, true);
    rule('de', 'Größe', { right: ['GRÖSSE', 'Groesse'], close: ['Große'] }, true);
  });

  describe('in a pack that names no language', () => {
    rule(undefined, 'कल', { right: ['कल'], wrong: ['काल', 'tomorrow'] });
    rule(undefined, '7 × 8', { right: ['7x8'], wrong: ['7 + 8'] });
    rule(undefined, '苹果', { right: ['苹果！'], wrong: ['水果'] });
    rule(undefined, 'كِتَاب', { right: ['كتاب'] });
  });

  it('takes another wording, in any script', () => {
    expect(judge({ answer: '猫', accepted: ['māo'], language: 'zh' }, 'Mao')).toBe('right');
  });

  const amongOthers = (answer: string, other: string, guess: string) =>
    judge(
      withNearWords({ ...PUZZLE, answer, accepted: [], language: 'es' }, [{ answer: other }]),
      guess,
    );

  it('does not take another of the pack’s answers for a slip', () => {
    expect(amongOthers('el hermano', 'la hermana', 'hermana')).toBe('close');
  });

  it('forgives no accent that makes another of the pack’s answers', () => {
    expect(amongOthers('papa', 'papá', 'papá')).toBe('close');
  });

  it('finds any answer right for itself', () => {
    const answers = fc.string({ unit: 'grapheme', maxLength: 20 }).map((text) => `${text}ñ`);
    fc.assert(
      fc.property(
        answers,
        (answer) => judge({ answer, accepted: [], language: 'es' }, answer) === 'right',
      ),
    );
    expect(judge({ answer: '𠮷', accepted: [] }, '𠮷')).toBe('right');
  });
});
