import { Deflate, Zip, ZipDeflate, ZipInputFile, strToU8, unzipSync, zipSync } from 'fflate';

export type Files = Record<string, Uint8Array | string>;

const bytesOf = (file: Files[string]) => (typeof file === 'string' ? strToU8(file) : file);

export const unzipped = async (zip: Blob) => unzipSync(new Uint8Array(await zip.arrayBuffer()));

export function zipped(files: Files, name = 'pack.zip') {
  const entries = Object.entries(files).map(([path, file]) => [path, bytesOf(file)]);
  return new File([zipSync(Object.fromEntries(entries)) as BlobPart], name);
}

/** In a folder, with a shadow of each file, and each one's size only after its content. */
export function zippedByMacOs(files: Files, folder = 'Café night') {
  return streamed((zip) => {
    for (const [path, file] of Object.entries({ '': '', '.DS_Store': 'x', ...files })) {
      const shadow = `__MACOSX/${folder}/${path.replace(/[^/]*$/, '._$&')}`;
      for (const [name, content] of [[`${folder}/${path}`, file] as const, [shadow, 'x']]) {
        const entry = new ZipDeflate(name);
        zip.add(entry);
        entry.push(bytesOf(content), true);
      }
    }
  });
}

const MEGABYTE = 1_000_000;

/** One entry unpacks to 3 GB of zeros, whatever size it states. */
export function zipBomb(path: string, statedSize = 3000 * MEGABYTE, others: Files = {}) {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const deflater = new Deflate({ level: 9 }, (piece) => pieces.push(piece.slice()));
  deflater.push(new Uint8Array(MEGABYTE));
  deflater.flush(true);
  return streamed((zip) => {
    for (const [name, file] of Object.entries(others)) {
      const entry = new ZipDeflate(name);
      zip.add(entry);
      entry.push(bytesOf(file), true);
    }
    const bomb: ZipInputFile = { filename: path, size: statedSize, crc: 0, compression: 8 };
    zip.add(bomb);
    for (let count = 0; count < 3000; count++)
      for (const piece of pieces) bomb.ondata!(null, piece, false);
    bomb.ondata!(null, Uint8Array.of(3, 0), true);
  });
}

function streamed(write: (zip: Zip) => void) {
  const parts: BlobPart[] = [];
  const zip = new Zip((_, part) => parts.push(part as BlobPart));
  write(zip);
  zip.end();
  return new File(parts, 'pack.zip');
}
