export type ClueKind = 'picture' | 'letters' | 'name' | 'numeral';

export interface Clue {
  readonly kind: ClueKind;
  readonly text: string;
  /** The id of the photo that is this picture. Alone it fills the wall, and needs no word. */
  readonly photo?: string;
  /** Part of the same word as the clue before it. */
  readonly joined: boolean;
  readonly startsRow: boolean;
}

export type Rebus = readonly Clue[];

export type NotationFault =
  | { readonly refused: 'no-clues' | 'stray-plus' | 'stray-bracket' | 'stray-quote' }
  | { readonly refused: 'stray-character' | 'clues-touch'; readonly text: string }
  | { readonly refused: 'many-clues' | 'many-rows'; readonly most: number };

export type ParsedRebus = { ok: true; rebus: Rebus } | ({ ok: false } & NotationFault);

export const MAX_ROWS = 4;
export const MAX_CLUES = 40;

export const PHOTO_ID = /^[0-9a-z]{16}$/;

const TOKEN = /\[([a-z]+|[a-z]*@[0-9a-z]{16})\]|"([a-z])"|([a-z]+)|(\d+)|([+/])|(\s+)|([^])/gu;
const CLUE_KINDS: readonly ClueKind[] = ['picture', 'name', 'letters', 'numeral'];

export function parseRebus(notation: string): ParsedRebus {
  const refuse = (fault: NotationFault): ParsedRebus => ({ ok: false, ...fault });
  const rebus: Clue[] = [];
  let between = '';
  for (const token of notation.toLowerCase().replace(/[“”„]/g, '"').matchAll(TOKEN)) {
    const kind = CLUE_KINDS.findIndex((_, index) => token[index + 1]);
    if (token[7]) return refuse(strayFault(token[7]));
    if (kind < 0) {
      between += token[0];
      continue;
    }
    const pluses = between.split('+').length - 1;
    const first = rebus.length === 0;
    if (pluses > (first ? 0 : 1)) return refuse({ refused: 'stray-plus' });
    if (!first && !between) return refuse({ refused: 'clues-touch', text: token[0] });
    if (rebus.length === MAX_CLUES) return refuse({ refused: 'many-clues', most: MAX_CLUES });
    const [text, photo] = token[kind + 1].split('@');
    rebus.push({
      kind: CLUE_KINDS[kind],
      text,
      ...(photo && { photo }),
      joined: pluses === 1,
      startsRow: first || between.includes('/'),
    });
    between = '';
  }
  if (between.includes('+')) return refuse({ refused: 'stray-plus' });
  if (rebus.length === 0) return refuse({ refused: 'no-clues' });
  if (rebus.length > 1 && rebus.some(({ text }) => !text))
    return refuse({ refused: 'stray-bracket' });
  if (rebus.filter((clue) => clue.startsRow).length > MAX_ROWS) {
    return refuse({ refused: 'many-rows', most: MAX_ROWS });
  }
  return { ok: true, rebus };
}

function strayFault(text: string): NotationFault {
  if ('[]'.includes(text)) return { refused: 'stray-bracket' };
  return text === '"' ? { refused: 'stray-quote' } : { refused: 'stray-character', text };
}

/** For notation that has been validated already. */
export function readRebus(notation: string): Rebus {
  const parsed = parseRebus(notation);
  if (!parsed.ok) throw new Error(parsed.refused);
  return parsed.rebus;
}

export function formatClue({ kind, text, photo }: Pick<Clue, 'kind' | 'text' | 'photo'>): string {
  if (kind === 'picture') return `[${text}${photo ? `@${photo}` : ''}]`;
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

/** Those from the library. */
export function picturesOf(rebus: Rebus): string[] {
  return rebus.filter((clue) => clue.kind === 'picture' && !clue.photo).map((clue) => clue.text);
}

export function photosOf(rebus: Rebus): string[] {
  return rebus.flatMap(({ photo }) => photo ?? []);
}

export function hasPhoto(notation: string): boolean {
  return notation.includes('@');
}

/** The ids of the photos in some notation. Most has none, and is not read. */
export function photosBehind(notation: string): string[] {
  return hasPhoto(notation) ? photosOf(readRebus(notation)) : [];
}

/** The notation of a photo that fills the wall. */
export function photoRebus(photo: string): string {
  return `[@${photo}]`;
}

/** The id of the photo that fills the wall, if that is what the notation says. */
export function photoAlone(notation: string): string | undefined {
  return /^\[[a-z]*@(\w+)\]$/.exec(notation)?.[1];
}
