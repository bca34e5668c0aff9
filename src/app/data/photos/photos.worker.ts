import { expose } from 'comlink';
import { Zippable, strToU8, zipSync } from 'fflate';
import { cutTiles } from './cut-tiles';
import { preparePhoto, recropPhoto } from './prepare-photo';

/** Text is deflated. Photos would not shrink. */
async function zip(files: Readonly<Record<string, string | Blob>>): Promise<Blob> {
  const entries: Zippable = {};
  for (const [path, file] of Object.entries(files)) {
    entries[path] =
      typeof file === 'string'
        ? strToU8(file)
        : [new Uint8Array(await file.arrayBuffer()), { level: 0 }];
  }
  return new Blob([zipSync(entries) as Uint8Array<ArrayBuffer>], { type: 'application/zip' });
}

const tools = { preparePhoto, recropPhoto, cutTiles, zip };

export type PhotoTools = typeof tools;

expose(tools);
