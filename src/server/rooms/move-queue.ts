import { AskedMove, entryForMoves } from '../../engine/room/crowd/crowd-requests';
import { RoomKit } from '../../engine/room/kit';
import { RequestOf } from '../../engine/room/protocol';
import { RoomRefusal } from '../../engine/room/refusals';
import { Seat } from '../../engine/seats';
import { pacedResult } from './paced';
import { RoomLog } from './room-log';

interface Group {
  readonly moves: AskedMove[];
  /** By move. */
  readonly refusals: Promise<readonly (RoomRefusal | null)[]>;
}

/** A crowd's moves. Those that come while the room is busy are stored together, as one entry. */
export class MoveQueue {
  private gathering: Group | null = null;

  constructor(
    private readonly log: RoomLog,
    private readonly kit: RoomKit,
    private readonly inTurn: <T>(task: () => Promise<T>) => Promise<T>,
  ) {}

  /** Resolves once the move is stored and told, or with why it was not. */
  async make(seat: Seat, request: RequestOf<'move'>): Promise<RoomRefusal | null> {
    const move =
      request.intent.type === 'guess' ? await this.judged({ seat, request }) : { seat, request };
    if ('refused' in move) return move;
    const { moves, refusals } = (this.gathering ??= this.newGroup());
    const place = moves.push(move) - 1;
    return (await refusals)[place];
  }

  /** Outside the room's turn, so that a hard guess holds nobody else's move up. */
  private async judged(move: AskedMove): Promise<AskedMove | RoomRefusal> {
    const { room } = this.log;
    const [puzzle, { intent }] = [room.crowd?.round?.state.deal.puzzle, move.request];
    const [refusal] = entryForMoves(room, [move]).refusals;
    if (refusal || !puzzle || intent.type !== 'guess') return refusal ?? move;
    return { ...move, verdict: await pacedResult(this.kit.pausingJudge(puzzle, intent.text)) };
  }

  private newGroup(): Group {
    const moves: AskedMove[] = [];
    const refusals = this.inTurn(async () => {
      this.gathering = null;
      let each: readonly (RoomRefusal | null)[] = [];
      const ofAll = await this.log.append((room) => {
        const { change, refusals } = entryForMoves(room, moves);
        each = refusals;
        return change;
      });
      return each.map((refusal) => refusal ?? ofAll);
    });
    return { moves, refusals };
  }
}
