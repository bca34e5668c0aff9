// A spreadsheet set to another separator starts a new cell at a semicolon or tab, so those count.
const FORMULA_START = /(^|[;\t\r\n])(?=['"\s]*[=+\-@＝＋－＠])/g;
const GUARD = /(^|[;\t\r\n])'(?=['"\s]{0,400}[=+\-@＝＋－＠])/g;

/** Puts an apostrophe before anything a spreadsheet would take for a formula. */
export function guard(cell: string): string {
  return cell.replace(FORMULA_START, "$1'");
}

export function unguard(cell: string): string {
  return cell.replace(GUARD, '$1');
}

export function joinWordings(wordings: readonly string[]): string {
  return wordings.map((wording) => wording.replace(/[\\|]/g, '\\$&')).join(' | ');
}

export function splitWordings(cell: string): string[] {
  const wordings = cell.match(/(?:\\[\\|]|[^|\n])+/g) ?? [];
  return wordings.map((wording) => wording.replace(/\\([\\|])/g, '$1'));
}
