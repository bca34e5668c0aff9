// Headings in other languages, and headings that name a language.
import { languageNamed } from '../languages';
import { Role } from './choices';

const HEADINGS: Readonly<Partial<Record<Role, string>>> = {
  answer: `palabra palabras término vocabulario frase respuesta mot mots terme vocabulaire réponse wort
    wörter begriff vokabel vokabeln antwort parola parole termine risposta palavra palavras termo
    resposta woord woorden słowo słówko kelime sözcük ord sana từ слово слова термин термін λέξη
    كلمة الكلمة الكلمات المفردات المصطلح واژه کلمه لفظ מילה מילים מונח शब्द คำศัพท์ 单词 單詞 單字 词语
    詞語 生词 生詞 词汇 詞彙 汉字 漢字 词 成语 答案 単語 言葉 語句 用語 단어 낱말 어휘`,
  hint: `significado definición traducción pista pregunta sens signification définition traduction
    bedeutung übersetzung erklärung frage significato definizione traduzione domanda definição tradução
    pergunta betekenis vertaling znaczenie tłumaczenie anlam anlamı betydelse merkitys nghĩa значение
    перевод определение значення переклад σημασία μετάφραση معنى المعنى معناها الترجمة التعريف معنی
    ترجمه פירוש משמעות תרגום הגדרה अर्थ मतलब अनुवाद ความหมาย 意思 释义 釋義 含义 含義 解释 解釋 词义
    翻译 翻譯 定义 问题 意味 訳 뜻 의미 번역`,
  category: `categoría tema catégorie thème kategorie thema categoria categorie категория тема الفئة
    קטגוריה श्रेणी 类别 類別 分类 カテゴリ 분류`,
};

const ROLE_OF = new Map(
  Object.entries(HEADINGS).flatMap(([role, names]) =>
    names.split(/\s+/).map((name): [string, Role] => [name, role as Role]),
  ),
);
const MOST_WORDS = 3;

/** "Từ vựng" and "La palabra" are named by one of their words. */
export function foreignRoleIn(heading: string): Role | undefined {
  return wordsIn(heading)
    .map((word) => ROLE_OF.get(word))
    .find(Boolean);
}

/** "Spanish", "Tiếng Việt" or "Word (French)". */
export function languageIn(heading: string): string | undefined {
  const words = wordsIn(heading);
  // "French fries" is no heading.
  const isHeading = /\b(?:words?|terms?|meanings?|translations?|definitions?|in)\b/i.test(heading);
  return [heading, ...(isHeading || foreignRoleIn(heading) ? words : [])]
    .map(languageNamed)
    .find(Boolean);
}

function wordsIn(heading: string): string[] {
  const words: string[] = heading.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.length <= MOST_WORDS ? words : [];
}
