import { createComposer } from '../../src/engine/rebus/composer/composer';
import { rudenessIn } from '../../src/engine/rebus/decency/rudeness';
import { readRebus } from '../../src/engine/rebus/notation';
import { loadCheckerKit } from '../library/kit';
import { PRONUNCIATIONS } from '../library/words';
import { Figure } from './figures';

/** Composes every word of the pronouncing dictionary, and checks each rebus as it is offered. */
export function decency(): Figure[] {
  const kit = loadCheckerKit();
  const { compose } = createComposer(kit);
  const words = Object.keys(PRONUNCIATIONS).filter((word) => /^[a-z][a-z']*$/.test(word));
  const offers = words.map((word) => {
    const composed = compose(word);
    return { word, rebuses: composed.ok ? composed.candidates.map(({ rebus }) => rebus) : [] };
  });
  const all = offers.flatMap(({ word, rebuses }) => rebuses.map((rebus) => ({ word, rebus })));
  const rude = all.filter(
    ({ word, rebus }) => rudenessIn(readRebus(rebus), word, kit.dictionary).length,
  );
  const refused = offers.filter(({ rebuses }) => rebuses.length === 0).map(({ word }) => word);
  return [
    {
      name: 'Rude rebuses offered',
      measured: `${rude.length} of ${all.length}`,
      target: 'none',
      met: rude.length === 0,
    },
    {
      name: 'Words with no rebus',
      measured: `${refused.length} of ${words.length}: ${refused.slice(0, 40).join(', ')}`,
    },
  ];
}
