import { Pack, languageOf } from '../../engine/packs/pack';
import { PacksService, SaveOutcome } from '../data/packs/packs.service';
import { stemOf } from '../data/packs/stored-packs';

/** Makes a pack, unless one of that name has just those words, in that language. */
export function keepOnce(packs: PacksService, pack: Pack): { id: string; outcome: SaveOutcome } {
  const wanted = essenceOf(pack);
  const twin = packs.all().find((other) => essenceOf(other) === wanted);
  return twin ? { id: twin.id, outcome: 'saved' } : packs.create(pack);
}

function essenceOf(pack: Pack): string {
  return JSON.stringify([
    stemOf(pack.name),
    pack.puzzles.map(({ answer, hint, rebus }) => [answer, hint, rebus]),
    pack.prizes.map(({ name, cents }) => [name, cents]),
    languageOf(pack),
  ]);
}
