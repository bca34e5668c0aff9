import { expose } from 'comlink';
import { ImportChoices } from '../../../engine/packs/import/choices';
import { Source, openSource } from '../../../engine/packs/import/open-source';
import { Plan, planImport } from '../../../engine/packs/import/plan-import';
import { unpackWords } from '../../../engine/rebus/judge/word-list';

const reader = {
  openSource: (given: Uint8Array | string): Promise<Source> =>
    openSource(given, async (bytes) =>
      (await import('../../../engine/files/detect-encoding')).detectEncoding(bytes),
    ),
  /** `everyday` is packed, which is quicker to send here than a set of 44,000 words. */
  planImport: (
    source: Source,
    vocabulary: ReadonlySet<string>,
    chosen?: Partial<ImportChoices>,
    everyday?: string,
  ): Plan => planImport(source, vocabulary, chosen, everyday ? unpackWords(everyday) : undefined),
};

export type Reader = typeof reader;

expose(reader);
