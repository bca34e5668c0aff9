// In version 1 of a room's entries, the first deal of a series held its set-up and its whole pack.
import { Deal } from '../rounds/wall/state';
import { FRESH_TALLY } from '../show/standings';
import { PackPart, SetUp } from './protocol';
import { Beginning } from './series';
import { Choices, withChoice } from './set-up';

export interface SetUp1 extends Omit<SetUp, 'pack' | 'ordered'> {
  /** In the order of play. */
  readonly pack?: Pick<PackPart, 'name' | 'puzzles' | 'prizes'>;
}

const ITS_PACK = 'first';

export function fromSetUp1(
  before: Choices,
  { pack, ...setUp }: SetUp1,
  { carried }: Deal,
): { readonly choices: Choices; readonly begins: Beginning } {
  const packSize = pack?.puzzles.length ?? 0;
  const part = pack && { ...pack, id: ITS_PACK, edition: ITS_PACK, size: packSize, from: 0 };
  const sent = part ? withChoice(before, { type: 'pack-part', part }) : before;
  const changes = { ...setUp, pack: pack ? ITS_PACK : null, ordered: true };
  return {
    choices: withChoice(sent, { type: 'set-up', changes }),
    begins: { tallies: carried.map(() => FRESH_TALLY), goesOn: false, packSize },
  };
}
