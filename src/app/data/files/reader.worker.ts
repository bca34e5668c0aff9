import { expose } from 'comlink';
import { decodeText } from '../../../engine/files/decode-text';
import { openSource } from '../../../engine/packs/open-source';
import { planImport } from '../../../engine/packs/plan-import';

const reader = { decodeText, openSource, planImport };

export type Reader = typeof reader;

expose(reader);
