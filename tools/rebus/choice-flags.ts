import { ImportChoices, ROLES, SEPARATORS, Separator } from '../../src/engine/packs/import/choices';
import { DECISIONS, DOUBT_KINDS, Decisions } from '../../src/engine/packs/import/doubts/doubt';
import { readLanguage } from '../../src/engine/packs/languages';

export type ChoiceFlags = Partial<
  Record<
    Exclude<keyof ImportChoices, 'decisions' | 'meaningLanguage'> | 'decide' | 'meaning-language',
    string
  >
>;

/** The choices of the workshop's preview. Throws if a flag's value is not one of them. */
export function choicesFrom(flags: ChoiceFlags): Partial<ImportChoices> {
  const { separator, header, columns, sheet, encoding, decide, language } = flags;
  const ofMeanings = flags['meaning-language'];
  const roles = columns?.split(',').map((name) => oneOf('columns', name, ROLES));
  const twice = roles?.find((role, at) => role !== 'ignore' && roles.indexOf(role) < at);
  if (twice) throw new Error(`--columns names “${twice}” twice.`);
  return {
    ...(separator !== undefined && {
      separator: oneOf('separator', separator, Object.keys(SEPARATORS) as Separator[]),
    }),
    ...(header !== undefined && { header: header === 'none' ? 0 : count('header', header) }),
    ...(sheet !== undefined && { sheet: count('sheet', sheet) }),
    ...(roles && { columns: roles }),
    ...(encoding !== undefined && { encoding }),
    ...(decide !== undefined && { decisions: decisionsFrom(decide) }),
    ...(language !== undefined && { language: languageFrom('language', language) }),
    ...(ofMeanings !== undefined && {
      meaningLanguage: languageFrom('meaning-language', ofMeanings),
    }),
  };
}

function languageFrom(flag: string, typed: string): string {
  const tag = readLanguage(typed);
  if (!tag) throw new Error(`--${flag} takes a name or a code such as “es”, not “${typed}”.`);
  return tag;
}

/** "heading=leave,joined=first". */
function decisionsFrom(typed: string): Decisions {
  return Object.fromEntries(
    typed
      .split(',')
      .map((pair) => pair.split('='))
      .map(([kind, decision = '']) => [
        oneOf('decide', kind, DOUBT_KINDS),
        oneOf('decide', decision, DECISIONS),
      ]),
  );
}

function oneOf<T extends string>(flag: string, typed: string, known: readonly T[]): T {
  const found = known.find((name) => name === typed.trim().toLowerCase());
  if (!found) throw new Error(`--${flag} cannot be “${typed}”. Choose from: ${known.join(', ')}.`);
  return found;
}

function count(flag: string, typed: string): number {
  if (!/^\d+$/.test(typed)) throw new Error(`--${flag} takes a number, not “${typed}”.`);
  return Number(typed);
}
