import { LibraryPath } from '../library/reading';
import { Random } from '../random';
import { PausingJudge } from '../rebus/judge/judge';
import { Kit } from '../rounds/round';

/** What a room needs from the server that runs it: the library, the judge and chance. */
export interface RoomKit extends Kit {
  /** The words that there are pictures of. */
  readonly vocabulary: ReadonlySet<string>;
  /** The same judge, for a server that has other rooms to look after meanwhile. */
  readonly pausingJudge: PausingJudge;
  /** No player must be able to predict it. */
  readonly random: Random;
  /** Fixes all chance, as a link's does. The command gives none. */
  readonly seed?: string;
  freshId(): string;
  file(path: LibraryPath): unknown;
}
