// The people and the puzzles of a crowd's room that is made without a server.
import { createHash } from 'node:crypto';
import { range } from '../../../src/engine/numbers';
import { Pack } from '../../../src/engine/packs/pack';
import { seededRandom } from '../../../src/engine/random';
import { Change, ROOM_FORMAT } from '../../../src/engine/room/room';
import { loadDealtPuzzles } from '../../library/puzzles';

/** With it, a device takes that member's place. */
export function tokenOf(member: number): string {
  return `${member}`.padStart(32, '0');
}

export function nameOf(member: number): string {
  return `Player ${member}`;
}

/** A room is opened, and so many people join it. */
export function gathering(people: number): Change[] {
  const keyOf = (member: number): string =>
    createHash('sha256').update(tokenOf(member)).digest('base64url');
  return range(people + 1).map((member) =>
    member
      ? { type: 'joined', key: keyOf(member), name: nameOf(member) }
      : { type: 'opened', format: ROOM_FORMAT, key: keyOf(member) },
  );
}

/** Of the library's puzzles, the same every time. */
export function libraryPack(size: number): Pack {
  const puzzles = seededRandom('pack')
    .shuffle(loadDealtPuzzles())
    .slice(0, size)
    .map(({ answer, rebus, category, accepted }) => ({ answer, rebus, category, accepted }));
  return { name: 'From the library', puzzles, prizes: [] };
}
