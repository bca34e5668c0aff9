import { Candidate } from '../../../src/engine/rebus/composer/composer-api';
import { createComposer } from '../../../src/engine/rebus/composer/create-composer';
import { loadCheckerKit } from '../../library/kit';
import { Verb } from '../verb';

interface Composed {
  readonly phrase: string;
  readonly candidates: readonly Candidate[];
  readonly error?: string;
}

export const compose: Verb = {
  takes: 'PHRASE…',
  does: 'Offers rebuses for each phrase, best first, with the share of sounds in pictures.',
  count: [1, Infinity],
  run(phrases) {
    const composer = createComposer(loadCheckerKit());
    const data = phrases.map((phrase): Composed => {
      const result = composer.compose(phrase);
      return result.ok
        ? { phrase, candidates: result.candidates }
        : { phrase, candidates: [], error: result.error };
    });
    const lines = data.flatMap(({ phrase, candidates, error }) => [
      phrase,
      ...candidates.map(
        ({ rebus, pictureShare }) => `${Math.round(pictureShare * 100)}%  `.padStart(8) + rebus,
      ),
      ...(error ? [`  ${error}`] : []),
    ]);
    return { data, lines, failed: data.some(({ error }) => error) };
  },
};
