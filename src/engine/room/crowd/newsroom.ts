// Works out the news from a room's changes. What everyone is told is made once, and a move costs
// only its own seat's view.
import { Seat } from '../../seats';
import { CrowdShow, rulesOf } from '../../show/crowd/crowd-show';
import {
  CrowdView,
  OwnView,
  Scores,
  SeatMark,
  crowdView,
  ownView,
  rebusIn,
  roundOnStage,
  scoresIn,
  seatMark,
} from '../../show/crowd/crowd-view';
import { RoomKit } from '../kit';
import { PackedPieces, PiecesBySquare, packPieces } from '../packed-pieces';
import { Attendance, MemberView, memberView } from '../people';
import { Room } from '../room';
import { Member } from '../seating';
import { OwnGuessing, isNewsToWatchers, ownGuessing } from '../watchers/guessing-view';
import { isParty, isPlayer, lineupIn, seesEveryone } from './crowd-seating';
import { RoomNews, changesIn, isAlike } from './news';

/** In the order that it is to be sent. */
export interface Edition {
  readonly forAll?: RoomNews;
  /** For those who are told of every member. */
  readonly roster?: RoomNews;
  readonly byMember: ReadonlyMap<number, RoomNews>;
}

/** What one member's devices were last told. */
interface Reader {
  member: Member;
  me: MemberView;
  own: OwnView | null;
  pieces: PiecesBySquare;
  guessing?: OwnGuessing | null;
}

export class Newsroom {
  private room: Room | null = null;
  private attendance: Attendance | null = null;
  private readonly readers = new Map<number, Reader>();
  private crowd: CrowdView | null = null;
  private scores: Scores | null = null;
  private pieces: PiecesBySquare = {};
  /** The marks that the big screens have, and the seats whose marks may have changed since. */
  private readonly marks = new Map<Seat, SeatMark>();
  private readonly unmarked = new Set<Seat>();

  constructor(private readonly kit: RoomKit) {}

  get hasMarks(): boolean {
    return this.unmarked.size > 0;
  }

  /** `movers` are the seats that have moved since the last edition; null if anything may have changed. */
  edition(room: Room, attendance: Attendance, movers: readonly Seat[] | null): Edition {
    const before = movers && this.room;
    const byMember = new Map<number, RoomNews>();
    const isReseated = room.members !== before?.members || room.teams !== before.teams;
    const roster =
      isReseated || attendance !== this.attendance
        ? this.rollCall(room, attendance, byMember)
        : undefined;
    [this.room, this.attendance] = [room, attendance];
    const show = room.crowd;
    const isStep = show?.step !== before?.crowd?.step || show?.id !== before?.crowd?.id;
    const forAll = isStep || isReseated ? this.commonNews(room, before) : undefined;
    const isForWatchers = !before || isNewsToWatchers(before, room);
    if (isForWatchers) this.tellWatchers(room, this.readers.keys(), byMember);
    else if (room.series) this.tellWatchers(room, [...byMember.keys(), ...movers], byMember);
    if (!show) return { forAll, roster, byMember };
    for (const id of isStep || isReseated ? this.readers.keys() : (movers ?? [])) {
      const news = this.ownNews(show, id);
      if (news) byMember.set(id, Object.assign(news, byMember.get(id)));
      this.unmarked.add(id);
    }
    return { forAll, roster, byMember };
  }

  /** For a device that has just come: all that the last edition left its member knowing. */
  whole(id: number): RoomNews {
    const reader = this.readers.get(id);
    if (!reader) return { whole: true };
    const { member, me, own, pieces, guessing } = reader;
    const { crowd } = this;
    return {
      whole: true,
      me,
      ...(guessing && { guessing }),
      ...(crowd && { crowd, own, ...piecesNews({ ...this.pieces, ...pieces }, {}) }),
      ...((seesEveryone(member) || (this.room && isParty(this.room))) && {
        members: [...this.readers.values()].map((one) => one.me),
      }),
      ...(seesEveryone(member) && { marks: [...this.marks.values()] }),
    };
  }

  /** For the big screens, which are told of many moves at once. */
  marksNews(): RoomNews | undefined {
    const round = this.room?.crowd && roundOnStage(this.room.crowd);
    const takesStakes = !!round && rulesOf(round).view(round.state).takesStakes;
    const marks = [...this.unmarked].flatMap((seat) => {
      const mark = round && seatMark(round, seat, takesStakes);
      return mark && !this.marks.get(seat)?.every((part, at) => part === mark[at]) ? [mark] : [];
    });
    this.unmarked.clear();
    for (const mark of marks) this.marks.set(mark[0], mark);
    return marks.length ? { marks } : undefined;
  }

  private rollCall(
    room: Room,
    { present }: Attendance,
    byMember: Map<number, RoomNews>,
  ): RoomNews | undefined {
    const [here, staying] = [new Set(present), new Set(room.members.map(({ id }) => id))];
    const gone = [...this.readers.keys()].filter((id) => !staying.has(id));
    for (const id of gone) this.readers.delete(id);
    const members: MemberView[] = [];
    for (const member of room.members) {
      const reader = this.readers.get(member.id);
      if (reader?.member === member && reader.me.present === here.has(member.id)) continue;
      const me = memberView(member, here.has(member.id));
      this.readers.set(member.id, { own: null, pieces: {}, ...reader, member, me });
      if (isAlike(reader?.me, me)) continue;
      members.push(me);
      byMember.set(member.id, { me });
    }
    return gone.length ? { members, gone } : members.length ? { members } : undefined;
  }

  private tellWatchers(room: Room, ids: Iterable<number>, byMember: Map<number, RoomNews>): void {
    for (const id of ids) {
      const reader = this.readers.get(id);
      const guessing = reader ? ownGuessing(room, reader.member) : null;
      if (!reader || isAlike(reader.guessing ?? null, guessing)) continue;
      reader.guessing = guessing;
      byMember.set(id, { ...byMember.get(id), guessing });
    }
  }

  private commonNews(room: Room, before: Room | null): RoomNews | undefined {
    const [show, told] = [room.crowd, this.crowd];
    if (show?.id !== told?.id || show?.dealt !== told?.dealt) this.forgetRound(!show);
    if (!show) {
      this.crowd = this.scores = null;
      return told ? { crowd: null } : undefined;
    }
    const lineup = lineupIn(room);
    const isScored =
      show.phase === told?.phase &&
      show.played === before?.crowd?.played &&
      room.members === before.members &&
      room.teams === before.teams;
    this.scores = (isScored && this.scores) || scoresIn(show, lineup);
    this.crowd = crowdView(show, lineup, this.scores, this.kit);
    const [sent, crowd] = [this.pieces, changesIn(told, this.crowd)];
    this.pieces = this.piecesOf(show, show.phase === 'finale' ? null : this.crowd.open);
    return crowd && { crowd, ...piecesNews(this.pieces, sent) };
  }

  private forgetRound(andShow: boolean): void {
    this.pieces = {};
    this.marks.clear();
    for (const reader of this.readers.values()) {
      reader.pieces = {};
      if (andShow) reader.own = null;
    }
  }

  private ownNews(show: CrowdShow, id: number): RoomNews | undefined {
    const reader = this.readers.get(id);
    if (!reader || !this.scores) return undefined;
    const { own: told, pieces: sent, member } = reader;
    reader.own = isPlayer(member) ? ownView(show, id, this.scores) : null;
    if (!reader.own) {
      reader.pieces = {};
      return told ? { own: null } : undefined;
    }
    const own = changesIn(told, reader.own);
    const open = reader.own.wall?.open ?? [];
    if (open.length <= Object.keys(sent).length) return own && { own };
    reader.pieces = this.piecesOf(show, open);
    return { own, ...piecesNews(reader.pieces, sent) };
  }

  /** With null, all of them. */
  private piecesOf(show: CrowdShow, squares: readonly number[] | null): PiecesBySquare {
    const round = roundOnStage(show);
    const pieces = (round && rebusIn(round, this.kit)?.pieces) ?? [];
    return Object.fromEntries(
      pieces.flatMap((piece, index) =>
        !squares || squares.includes(index + 1) ? [[index + 1, piece]] : [],
      ),
    );
  }
}

function piecesNews(open: PiecesBySquare, sent: PiecesBySquare): PackedPieces | undefined {
  const packed = packPieces(open, sent);
  return Object.keys(packed.pieces).length ? packed : undefined;
}
