// A zip that holds a pack or a backup, as JSON, and the photos that it names.
import * as v from 'valibot';
import { decodeText } from '../files/decode-text';
import { IMAGE_LIMITS } from '../files/images/image-limits';
import { Sliceable, ZipEntry, isZip, unzipEntry, zipEntries } from '../files/zip-entries';
import { LIMITS } from './pack';
import { PhotoFault } from './photo-faults';
import { photosNamedIn } from './photos';

export type ZipKind = 'pack' | 'backup';

export interface ListedPhoto {
  readonly id: string;
  readonly description: string;
}

export interface ZippedPhoto extends ListedPhoto {
  readonly path: string;
  unzip(): Promise<Uint8Array<ArrayBuffer> | PhotoFault>;
}

export interface PhotoZip {
  /** The pack's or the backup's file, not yet checked. */
  readonly json: Uint8Array;
  readonly photos: readonly ZippedPhoto[];
}

const FORMAT = 'concentration-photos';
const VERSION = 1;
const LIST = 'photos.json';

const VERSIONED = v.object({ format: v.literal(FORMAT), version: v.number() });
const LISTED = v.object({
  photos: v.array(v.object({ id: v.string(), description: v.nullish(v.string(), '') })),
});

export function photoPath(id: string): string {
  return `photos/${id}.jpg`;
}

/** The zip's files by path, but for the photos themselves. */
export function zipTexts(
  kind: ZipKind,
  json: string,
  photos: readonly ListedPhoto[],
): Record<string, string> {
  const listed = photos.map(({ id, description }) => ({ id, description }));
  const list = { format: FORMAT, version: VERSION, photos: listed };
  return { [`${kind}.json`]: json, [LIST]: `${JSON.stringify(list, null, 2)}\n` };
}

/** Null for a file that is not a zip, or is a spreadsheet. No photo is unpacked until it is asked for. */
export async function openPhotoZip(
  file: Sliceable,
  kind: ZipKind,
  mostJsonBytes: number,
): Promise<PhotoZip | PhotoFault | null> {
  if (!(await isZip(file))) return null;
  const entries = await zipEntries(file);
  if ('refused' in entries) return entries;
  if (
    entries.some(({ path }) =>
      ['[content_types].xml', 'xl/workbook.xml', 'mimetype'].includes(path),
    )
  )
    return null;
  const [main, another] = entriesNamed(`${kind}.json`, entries);
  if (!main) return whyNot(kind, entries);
  if (another) return { refused: 'several-in-zip' };
  // Unzipped and zipped again, it may be inside a folder.
  const folder = main.path.replace(/[^/]*$/, '');
  const byPath = new Map(entries.map((entry) => [entry.path, entry]));
  const list = byPath.get(folder + LIST);
  if (Math.max(main.size, list?.size ?? 0) > mostJsonBytes) return { refused: 'large-text-in-zip' };
  const json = await unzipEntry(file, main);
  if ('refused' in json) return json;
  const listed = list ? readList(await unzipEntry(file, list)) : new Map<string, string>();
  if ('refused' in listed) return listed;
  const photos = photosNamedIn(decodeText(json))
    .filter((id) => listed.has(id) || byPath.has(folder + photoPath(id)))
    .map((id): ZippedPhoto => {
      const path = photoPath(id);
      const unzip: ZippedPhoto['unzip'] = () => unzipPhoto(file, path, byPath.get(folder + path));
      return { id, description: listed.get(id) ?? '', path, unzip };
    });
  const isOverfull = kind === 'pack' && photos.length > LIMITS.photos;
  return isOverfull ? { refused: 'many-photos' } : { json, photos };
}

function entriesNamed(name: string, entries: readonly ZipEntry[]): ZipEntry[] {
  return entries.filter(({ path }) => `/${path}`.endsWith(`/${name}`));
}

function whyNot(wanted: ZipKind, entries: readonly ZipEntry[]): PhotoFault {
  const other = wanted === 'pack' ? 'backup' : 'pack';
  const isOther = entriesNamed(`${other}.json`, entries).length > 0;
  return { refused: isOther ? `zip-is-${other}` : `no-${wanted}-in-zip` };
}

/** Descriptions, by id. */
function readList(bytes: Uint8Array | PhotoFault): Map<string, string> | PhotoFault {
  if ('refused' in bytes) return bytes;
  try {
    const list: unknown = JSON.parse(decodeText(bytes));
    if (v.parse(VERSIONED, list).version > VERSION) return { refused: 'newer-zip' };
    return new Map(v.parse(LISTED, list).photos.map(({ id, description }) => [id, description]));
  } catch {
    return { refused: 'damaged-photo-list' };
  }
}

async function unzipPhoto(
  file: Sliceable,
  path: string,
  entry: ZipEntry | undefined,
): ReturnType<ZippedPhoto['unzip']> {
  if (!entry) return { refused: 'lacking-in-zip', path };
  return entry.size > IMAGE_LIMITS.bytes
    ? { refused: 'bad-in-zip', path, fault: { refused: 'many-bytes' } }
    : unzipEntry(file, entry);
}
