import { createComposer } from '../../../engine/rebus/composer/composer';
import { readDictionaryFile } from '../../../engine/rebus/phonetics/dictionary';
import { WorkerMethods, WorkerReply, WorkerRequest } from './messages';

const methods: Partial<WorkerMethods> = {
  supply(supplies) {
    const dictionary = readDictionaryFile(supplies.dictionary);
    Object.assign(methods, createComposer({ ...supplies, dictionary }));
  },
};

function answer({ id, method, values }: WorkerRequest): WorkerReply {
  try {
    return { id, result: (methods[method] as (...values: unknown[]) => unknown)(...values) };
  } catch (error) {
    return { id, error: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => postMessage(answer(data)));
