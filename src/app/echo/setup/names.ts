const MAX_NAME_LENGTH = 40;

/** Tidies the names and drops the blanks, or says why they will not do. */
export function checkNames(typed: readonly string[]): { names: string[] } | { error: string } {
  const names = typed
    .map((name) => name.replace(/[\s\p{Cc}\u200b]+/gu, ' ').trim())
    .filter(Boolean);
  if (names.some((name) => [...name].length > MAX_NAME_LENGTH)) {
    return { error: `A name can have at most ${MAX_NAME_LENGTH} letters.` };
  }
  if (new Set(names.map((name) => name.toLowerCase())).size < names.length) {
    return { error: 'The players need different names.' };
  }
  return { names };
}
