import { Choices, ROLES, SEPARATORS, Separator } from '../../src/engine/packs/choices';

export type ChoiceFlags = Partial<Record<keyof Choices, string>>;

/** The choices of the workshop's preview. Throws if a flag's value is not one of them. */
export function choicesFrom({ separator, header, columns, sheet }: ChoiceFlags): Partial<Choices> {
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
  };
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
