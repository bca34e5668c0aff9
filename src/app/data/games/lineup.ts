import * as v from 'valibot';
import { LEVELS } from '../../../engine/computer/skills';
import { checkNames } from '../../../engine/names';
import { StoredFormat } from '../storage/stored-format';
import { COMPUTER_NAME, GameLink } from './game-link';

const schema = v.object({
  /** As typed, by seat. */
  names: v.array(v.string()),
  computer: v.optional(v.picklist(LEVELS)),
  match: v.boolean(),
  solo: v.optional(v.boolean()),
});

export type Lineup = v.InferOutput<typeof schema>;

/** Who played last, and how. */
export const LINEUP: StoredFormat<Lineup> = {
  name: 'lineup',
  version: 1,
  schema,
  initial: { names: ['', ''], match: false },
};

export function linkFor({
  names: [first = '', second = ''],
  computer,
  match,
  solo,
}: Lineup): GameLink | { readonly error: string } {
  const checked = checkNames(solo ? [first] : [first, computer ? COMPUTER_NAME : second]);
  if ('error' in checked) return checked;
  return {
    ...(!solo && { computers: computer && [null, computer], match }),
    players: checked.names,
  };
}
