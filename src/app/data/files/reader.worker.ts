import { expose } from 'comlink';
import { Source, openSource } from '../../../engine/packs/import/open-source';
import { planImport } from '../../../engine/packs/import/plan-import';

const reader = {
  openSource: (given: Uint8Array | string): Promise<Source> =>
    openSource(given, async (bytes) =>
      (await import('../../../engine/files/detect-encoding')).detectEncoding(bytes),
    ),
  planImport,
};

export type Reader = typeof reader;

expose(reader);
