import * as v from 'valibot';
import { decodeText } from '../../../engine/files/decode-text';
import { ALLOWANCE } from '../games/allowance';
import { EARLIER_KEYS, EarlierKey, withEarlierRounds } from '../games/earlier-bonus-rounds';
import { SAVED_GAMES, SavedShow } from '../games/saved-show';
import { Contents, envelopeOf, openStored, parseJson } from '../storage/stored-format';
import { RegisteredFormat, formatNamed } from './stored-formats';

const KIND = 'concentration-backup';
const MAX_MEGABYTES = 25;
const NEWER = 'This backup is from a newer version of the game.';

/** Room for all that a browser will store, even if it was saved again as UTF-16. */
export const MAX_BACKUP_BYTES = MAX_MEGABYTES * 1_000_000;

/** The two differ only in that the second lies in a zip, beside its photos. */
export const VERSIONS = { alone: 1, zipped: 2 } as const;

export interface Backup {
  readonly contents: ReadonlyMap<RegisteredFormat, Contents>;
  /** The text of each key that is newer, unknown or damaged as a whole, by name. */
  readonly unreadable: ReadonlyMap<string, string>;
}

const schema = v.object({
  version: v.picklist(Object.values(VERSIONS)),
  stored: v.record(v.string(), v.unknown()),
  unreadable: v.record(v.string(), v.string()),
});

export function writeBackup(
  { contents, unreadable }: Backup,
  now: Date,
  version: number = VERSIONS.alone,
): string {
  return JSON.stringify({
    format: KIND,
    version,
    exported: now.toISOString(),
    stored: Object.fromEntries(
      [...contents].map(([format, { value, setAside }]) => [
        format.name,
        envelopeOf(format, value, setAside),
      ]),
    ),
    unreadable: Object.fromEntries(unreadable),
  });
}

/** The whole file, checked, or the reason it will not do. */
export function readBackup(bytes: Uint8Array): Backup | { readonly error: string } {
  if (bytes.length > MAX_BACKUP_BYTES) {
    return { error: `This file is too large: a backup is at most ${MAX_MEGABYTES} MB.` };
  }
  const text = decodeText(bytes);
  if (text.trim() === '') return { error: 'This file is empty.' };
  if (text.includes(KIND) && hasLostLetters(text, bytes)) {
    return {
      error: 'This backup has letters that are not UTF-8. Use the file as it was exported.',
    };
  }
  const json = parseJson(text);
  if (json === undefined && text.includes(KIND)) {
    return { error: 'This backup is damaged: it is cut off, or is no longer valid JSON.' };
  }
  const { format, version } = Object(json) as { format?: unknown; version?: unknown };
  if (format !== KIND) {
    return { error: 'This file is not a Riddlewall backup. (Packs open in the workshop.)' };
  }
  if (typeof version === 'number' && version > VERSIONS.zipped) return { error: NEWER };
  const parsed = v.safeParse(schema, json);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]);
    return { error: `This backup is damaged: “${field}” is missing or wrong.` };
  }
  return openAll(parsed.output);
}

/** A stray byte becomes a replacement character, which is longer than the byte was. */
function hasLostLetters(text: string, bytes: Uint8Array): boolean {
  return text.includes('\ufffd') && new TextEncoder().encode(text).length > bytes.length;
}

function openAll(file: v.InferOutput<typeof schema>): ReturnType<typeof readBackup> {
  const contents = new Map<RegisteredFormat, Contents>();
  const unreadable = new Map<string, string>();
  for (const [name, stored] of Object.entries(file.stored)) {
    if (EARLIER_KEYS.some((earlier) => earlier.name === name)) continue;
    const format = formatNamed(name);
    if (!format) return { error: NEWER };
    const opened = openStored(format, stored);
    if ('value' in opened) contents.set(format, opened);
    else if (opened.trouble === 'newer') return { error: NEWER };
    else unreadable.set(name, JSON.stringify(stored));
  }
  for (const [name, text] of Object.entries(file.unreadable)) {
    // What was too much for the version that exported it may suit this one.
    const format = formatNamed(name);
    const opened = format && openStored(format, parseJson(text));
    if (opened && 'value' in opened) {
      contents.set(format, mergeContents(format, opened, contents.get(format) ?? opened));
    } else {
      unreadable.set(name, text);
    }
  }
  for (const format of EARLIER_KEYS) {
    const stored = file.stored[format.name] ?? parseJson(file.unreadable[format.name]);
    const earlier = openStored(format, stored);
    if ('value' in earlier) {
      addEarlierRounds(contents, format.name, earlier);
      unreadable.delete(format.name);
    } else if (stored) unreadable.set(format.name, JSON.stringify(stored));
  }
  return { contents, unreadable };
}

function addEarlierRounds(
  contents: Map<RegisteredFormat, Contents>,
  kind: string,
  earlier: Contents<EarlierKey>,
): void {
  const [games, allowance] = [SAVED_GAMES, ALLOWANCE].map(({ name }) => formatNamed(name));
  const held = games && (contents.get(games) as Contents<readonly SavedShow[]> | undefined);
  if (games && held) contents.set(games, withEarlierRounds(held, kind, earlier));
  const { allowance: value } = earlier.value;
  if (allowance && value && !contents.has(allowance))
    contents.set(allowance, { value, setAside: [] });
}

/** Values merge by their format's rule. What either side set aside stays so, once. */
export function mergeContents(format: RegisteredFormat, here: Contents, file: Contents): Contents {
  const known = new Set(here.setAside.map((entry) => JSON.stringify(entry)));
  const added = file.setAside.filter((entry) => !known.has(JSON.stringify(entry)));
  return { value: format.merge(here.value, file.value), setAside: [...here.setAside, ...added] };
}
