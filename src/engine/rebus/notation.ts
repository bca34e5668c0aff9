export type ClueKind = 'picture' | 'letters' | 'name' | 'numeral';

export interface Clue {
  readonly kind: ClueKind;
  readonly text: string;
  /** Part of the same word as the clue before it. */
  readonly joined: boolean;
  readonly startsRow: boolean;
}

export type Rebus = readonly Clue[];
export type ParsedRebus = { ok: true; rebus: Rebus } | { ok: false; error: string };

export const MAX_ROWS = 4;
export const MAX_CLUES = 40;

const TOKEN = /\[([a-z]+)\]|"([a-z])"|([a-z]+)|(\d+)|([+/])|(\s+)|([^])/gu;
const CLUE_KINDS: readonly ClueKind[] = ['picture', 'name', 'letters', 'numeral'];
const STRAY_PLUS = 'A + needs a clue on each side.';

export function parseRebus(notation: string): ParsedRebus {
  const refuse = (error: string): ParsedRebus => ({ ok: false, error });
  const rebus: Clue[] = [];
  let between = '';
  for (const token of notation.toLowerCase().replace(/[“”„]/g, '"').matchAll(TOKEN)) {
    const kind = CLUE_KINDS.findIndex((_, index) => token[index + 1]);
    if (token[7]) return refuse(explainStray(token[7]));
    if (kind < 0) {
      between += token[0];
      continue;
    }
    const pluses = between.split('+').length - 1;
    const first = rebus.length === 0;
    if (pluses > (first ? 0 : 1)) return refuse(STRAY_PLUS);
    if (!first && !between) return refuse(`Put a + or a space before ${token[0]}.`);
    if (rebus.length === MAX_CLUES) return refuse(`The board holds at most ${MAX_CLUES} clues.`);
    rebus.push({
      kind: CLUE_KINDS[kind],
      text: token[kind + 1],
      joined: pluses === 1,
      startsRow: first || between.includes('/'),
    });
    between = '';
  }
  if (between.includes('+')) return refuse(STRAY_PLUS);
  if (rebus.length === 0) return refuse('The rebus has no clues.');
  if (rebus.filter((clue) => clue.startsRow).length > MAX_ROWS) {
    return refuse(`The board holds at most ${MAX_ROWS} rows.`);
  }
  return { ok: true, rebus };
}

function explainStray(character: string): string {
  if ('[]'.includes(character)) return 'A picture is one word in square brackets, like [bee].';
  if (character === '"') return 'Quotation marks hold one letter, like "u".';
  return `A rebus cannot hold “${character}”. Use a–z, digits, [pictures], + and /.`;
}

/** For notation that has been validated already. */
export function readRebus(notation: string): Rebus {
  const parsed = parseRebus(notation);
  if (!parsed.ok) throw new Error(parsed.error);
  return parsed.rebus;
}

export function formatClue({ kind, text }: Pick<Clue, 'kind' | 'text'>): string {
  if (kind === 'picture') return `[${text}]`;
  return kind === 'name' ? `"${text}"` : text;
}

export function formatRebus(rebus: Rebus): string {
  const lead = ({ joined, startsRow }: Clue): string =>
    startsRow ? (joined ? '+ / ' : ' / ') : joined ? '+' : ' ';
  return rebus.map((clue, index) => (index ? lead(clue) : '') + formatClue(clue)).join('');
}

/** Cuts a list before each item that starts a group. */
export function splitBefore<T>(items: readonly T[], starts: (item: T) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    if (groups.length === 0 || starts(item)) groups.push([]);
    groups[groups.length - 1].push(item);
  }
  return groups;
}

export function wordsOf(rebus: Rebus): Clue[][] {
  return splitBefore(rebus, (clue) => !clue.joined);
}

export function picturesOf(rebus: Rebus): string[] {
  return rebus.filter((clue) => clue.kind === 'picture').map((clue) => clue.text);
}
