export const MAX_NAME_LENGTH = 40;

export type CheckedNames = { readonly names: readonly string[] } | { readonly error: string };

/** Tidies the names and fills in blanks, or says why they will not do. */
export function checkNames(typed: readonly string[]): CheckedNames {
  const names = typed.map(
    (name, seat) => name.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim() || `Player ${seat + 1}`,
  );
  if (names.some((name) => [...name].length > MAX_NAME_LENGTH)) {
    return { error: `A name can have at most ${MAX_NAME_LENGTH} letters.` };
  }
  if (names[0].toLowerCase() === names[1]?.toLowerCase()) {
    return { error: 'The two players need different names.' };
  }
  return { names };
}
