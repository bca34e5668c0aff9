import { ProxyMarked, expose, proxy } from 'comlink';
import { Lettering } from '../../../engine/rebus/art/artwork';
import { Composer, createComposer } from '../../../engine/rebus/composer/composer';
import { readDictionaryFile } from '../../../engine/rebus/phonetics/dictionary';

/** The library's files, from which the worker makes its composer. */
interface Supplies {
  readonly dictionary: string;
  readonly lettering: Lettering;
  readonly vocabulary: ReadonlySet<string>;
  readonly unclear: ReadonlySet<string>;
}

function startComposer(supplies: Supplies): Composer & ProxyMarked {
  return proxy(
    createComposer({ ...supplies, dictionary: readDictionaryFile(supplies.dictionary) }),
  );
}

export type StartComposer = typeof startComposer;

expose(startComposer);
