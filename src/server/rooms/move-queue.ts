import { Puzzle, Verdict } from '../../engine/rebus/puzzle';
import { AskedMove, GroupEntry, entryForMoves } from '../../engine/room/crowd/crowd-requests';
import { RoomKit } from '../../engine/room/kit';
import { RequestOf } from '../../engine/room/protocol';
import { RoomRefusal } from '../../engine/room/refusals';
import { Room } from '../../engine/room/room';
import { entryForGuesses } from '../../engine/room/watchers/guess-requests';
import { Seat } from '../../engine/seats';
import { pacedResult } from './paced';
import { RoomLog } from './room-log';

interface MoveKind<Request> {
  entryFor(room: Room, asked: readonly AskedMove<Request>[]): GroupEntry;
  puzzleIn(room: Room): Puzzle | undefined;
}

export const CROWDS_MOVES: MoveKind<RequestOf<'move'>> = {
  entryFor: entryForMoves,
  puzzleIn: ({ crowd }) => crowd?.round?.state.deal.puzzle,
};

export const WATCHERS_GUESSES: MoveKind<RequestOf<'guess'>> = {
  entryFor: entryForGuesses,
  puzzleIn: ({ series }) => series?.show.puzzle,
};

interface Group<Request> {
  readonly moves: AskedMove<Request>[];
  /** By move. */
  readonly refusals: Promise<readonly (RoomRefusal | null)[]>;
}

/** Many people's moves. Those that come while the room is busy are stored together, as one entry. */
export class MoveQueue<Request extends RequestOf<'move' | 'guess'>> {
  private gathering: Group<Request> | null = null;
  /** Many type the same right answer, and judging it costs as much as several moves. */
  private right: { readonly puzzle: Puzzle; readonly texts: Set<string> } | null = null;

  constructor(
    private readonly kind: MoveKind<Request>,
    private readonly log: RoomLog,
    private readonly kit: RoomKit,
    private readonly inTurn: <T>(task: () => Promise<T>) => Promise<T>,
  ) {}

  /** Resolves once the move is stored and told, or with why it was not. */
  async make(seat: Seat, request: Request): Promise<RoomRefusal | null> {
    const move =
      request.intent.type === 'guess' ? await this.judged({ seat, request }) : { seat, request };
    if ('refused' in move) return move;
    const { moves, refusals } = (this.gathering ??= this.newGroup());
    const place = moves.push(move) - 1;
    return (await refusals)[place];
  }

  /** Outside the room's turn, so that a hard guess holds nobody else's move up. */
  private async judged(move: AskedMove<Request>): Promise<AskedMove<Request> | RoomRefusal> {
    const { room } = this.log;
    const [puzzle, { intent }] = [this.kind.puzzleIn(room), move.request];
    const [refusal] = this.kind.entryFor(room, [move]).refusals;
    if (refusal || !puzzle || intent.type !== 'guess') return refusal ?? move;
    return { ...move, verdict: await this.verdictOn(puzzle, intent.text) };
  }

  private async verdictOn(puzzle: Puzzle, text: string): Promise<Verdict> {
    if (this.right?.puzzle !== puzzle) this.right = { puzzle, texts: new Set() };
    const { texts } = this.right;
    if (texts.has(text)) return 'right';
    const verdict = await pacedResult(this.kit.pausingJudge(puzzle, text));
    if (verdict === 'right') texts.add(text);
    return verdict;
  }

  private newGroup(): Group<Request> {
    const moves: AskedMove<Request>[] = [];
    const refusals = this.inTurn(async () => {
      this.gathering = null;
      let each: readonly (RoomRefusal | null)[] = [];
      const ofAll = await this.log.append((room) => {
        const { change, refusals } = this.kind.entryFor(room, moves);
        each = refusals;
        return change;
      });
      return each.map((refusal) => refusal ?? ofAll);
    });
    return { moves, refusals };
  }
}
