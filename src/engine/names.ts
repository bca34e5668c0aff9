const MAX_NAME_LENGTH = 40;

export const COMPUTER_NAME = 'Computer';

/** Several computers are told apart by their seats. `levels` has null for people. */
export function computerName(levels: readonly (string | null)[], seat: number): string {
  return levels.filter(Boolean).length > 1 ? `${COMPUTER_NAME} ${seat + 1}` : COMPUTER_NAME;
}

export type NameFault =
  { readonly refused: 'long-name'; readonly most: number } | { readonly refused: 'same-names' };

type CheckedNames = { readonly names: string[] } | NameFault;

/** Tidies the names, or says why they will not do. A blank becomes `ifBlank`; if that is empty, it is dropped. */
export function checkNames(
  typed: readonly string[],
  ifBlank = (seat: number): string => `Player ${seat + 1}`,
  look = lookOf,
): CheckedNames {
  const names = typed
    .map((name) => name.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim())
    .map((name, seat) => (look(name) ? name : ifBlank(seat)))
    .filter(Boolean);
  if (names.some((name) => [...name].length > MAX_NAME_LENGTH)) {
    return { refused: 'long-name', most: MAX_NAME_LENGTH };
  }
  if (new Set(names.map((name) => look(name))).size < names.length) {
    return { refused: 'same-names' };
  }
  return { names };
}

/** The same for names that differ only in case, or in characters that show nothing. */
export function lookOf(name: string): string {
  return name
    .replace(/\p{Default_Ignorable_Code_Point}|\p{Cf}/gu, '')
    .normalize('NFKC')
    .replace(/[\s\u2800]+/g, ' ')
    .replace(/^[\p{M} ]+/u, '')
    .trim()
    .toLowerCase();
}

/** A link's names stand as they were written, since a saved game is found by them. */
export function checkLinkNames(
  names: readonly string[],
  ifBlank?: (seat: number) => string,
): CheckedNames {
  return checkNames(names, ifBlank, (name) => name.toLowerCase());
}
