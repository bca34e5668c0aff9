// Reads a zip by its directory, an entry at a time. fflate's own readers will not do for photos:
// `unzipSync` inflates to the end whatever an entry's stated size, and `Unzip` finds the end of an
// entry from macOS by looking for four bytes that a photo may well contain.
import { Inflate, strFromU8 } from 'fflate';
import { sum } from '../numbers';

/** A `Blob` is one. */
export interface Sliceable {
  readonly size: number;
  slice(from: number, to: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

export interface ZipEntry {
  /** In lower case, with forward slashes. */
  readonly path: string;
  /** Unpacked, as the zip states it. */
  readonly size: number;
  readonly packedSize: number;
  readonly method: number;
  readonly isLocked: boolean;
  readonly offset: number;
}

export interface ZipFault {
  readonly refused: 'damaged-zip' | 'locked-zip' | 'large-zip' | 'zip-bomb';
}

export const ZIP_LIMITS = {
  bytes: 1_000_000_000,
  /** Photos hardly shrink, so an honest zip unpacks to at most twice its size and this much more. */
  growth: 50_000_000,
} as const;

const SIGNATURES = { entry: 0x04034b50, listing: 0x02014b50, end: 0x06054b50 } as const;
const [STORED, DEFLATED] = [0, 8];
/** The directory's last record, with the longest comment that it can have. */
const LONGEST_END = 22 + 0xffff;
/** Small, because a piece can unpack to a thousand times its size before it is measured. */
const PIECE = 8192;

export async function isZip(file: Sliceable): Promise<boolean> {
  return file.size >= 4 && (await viewOf(file, 0, 4)).getUint32(0, true) === SIGNATURES.entry;
}

export async function zipEntries(file: Sliceable): Promise<ZipEntry[] | ZipFault> {
  if (file.size > ZIP_LIMITS.bytes) return { refused: 'large-zip' };
  const entries = await directoryOf(file).catch(() => undefined);
  if (!entries) return { refused: 'damaged-zip' };
  const unpacksTooFar = sum(entries.map(({ size }) => size)) > 2 * file.size + ZIP_LIMITS.growth;
  const overlaps = sum(entries.map(({ packedSize }) => packedSize)) > file.size;
  return unpacksTooFar || overlaps ? { refused: 'zip-bomb' } : entries;
}

/** Stops as soon as the entry outgrows its stated size. */
export async function unzipEntry(
  file: Sliceable,
  entry: ZipEntry,
): Promise<Uint8Array<ArrayBuffer> | ZipFault> {
  if (entry.isLocked || ![STORED, DEFLATED].includes(entry.method))
    return { refused: 'locked-zip' };
  try {
    const header = await viewOf(file, entry.offset, 30);
    if (header.getUint32(0, true) !== SIGNATURES.entry) return { refused: 'damaged-zip' };
    const start = entry.offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
    if (entry.method === DEFLATED) return await inflated(file, start, entry);
    const bytes = new Uint8Array((await viewOf(file, start, entry.packedSize)).buffer);
    return bytes.length === entry.size ? bytes : { refused: 'damaged-zip' };
  } catch {
    return { refused: 'damaged-zip' };
  }
}

async function inflated(
  file: Sliceable,
  start: number,
  { size, packedSize }: ZipEntry,
): Promise<Uint8Array<ArrayBuffer> | ZipFault> {
  const bytes = new Uint8Array(size);
  let length = 0;
  const inflater = new Inflate((piece) => {
    if (length + piece.length <= size) bytes.set(piece, length);
    length += piece.length;
  });
  for (let at = 0; at < packedSize; at += PIECE) {
    const piece = await viewOf(file, start + at, Math.min(PIECE, packedSize - at));
    inflater.push(new Uint8Array(piece.buffer), at + PIECE >= packedSize);
    if (length > size) return { refused: 'zip-bomb' };
  }
  return length === size ? bytes : { refused: 'damaged-zip' };
}

/** Rejects if it reads past the end of anything. */
async function directoryOf(file: Sliceable): Promise<ZipEntry[] | undefined> {
  const tail = await viewOf(file, Math.max(0, file.size - LONGEST_END), LONGEST_END);
  let end = tail.byteLength - 22;
  while (tail.getUint32(end, true) !== SIGNATURES.end) end--;
  const list = await viewOf(file, tail.getUint32(end + 16, true), tail.getUint32(end + 12, true));
  const entries: ZipEntry[] = [];
  for (let at = 0; entries.length < tail.getUint16(end + 10, true);) {
    if (list.getUint32(at, true) !== SIGNATURES.listing) return undefined;
    const [name, extra, comment] = [28, 30, 32].map((field) => list.getUint16(at + field, true));
    const path = strFromU8(new Uint8Array(list.buffer, at + 46, name));
    entries.push({
      path: path.replaceAll('\\', '/').toLowerCase(),
      isLocked: list.getUint16(at + 8, true) % 2 === 1,
      method: list.getUint16(at + 10, true),
      packedSize: list.getUint32(at + 20, true),
      size: list.getUint32(at + 24, true),
      offset: list.getUint32(at + 42, true),
    });
    at += 46 + name + extra + comment;
  }
  return entries;
}

async function viewOf(
  file: Sliceable,
  from: number,
  length: number,
): Promise<DataView<ArrayBuffer>> {
  return new DataView(await file.slice(from, from + length).arrayBuffer());
}
