// A room that everyone plays in, with no server, whose clock moves only when it is told to.
import { createHash } from 'node:crypto';
import { range } from '../../src/engine/numbers';
import { Pack } from '../../src/engine/packs/pack';
import { seededRandom } from '../../src/engine/random';
import { Puzzle } from '../../src/engine/rebus/puzzle';
import { withoutPauses } from '../../src/engine/rebus/judge/judge';
import { entryForMoves } from '../../src/engine/room/crowd/crowd-requests';
import { lineupIn } from '../../src/engine/room/crowd/crowd-seating';
import { dueChange } from '../../src/engine/room/due';
import { RoomKit } from '../../src/engine/room/kit';
import { Attendance } from '../../src/engine/room/people';
import { CrowdIntent } from '../../src/engine/room/protocol';
import { RoomRefusal } from '../../src/engine/room/refusals';
import { Asking, changeFor, reportFor } from '../../src/engine/room/requests';
import { Change, Entry, NO_ROOM, ROOM_FORMAT, withEntry } from '../../src/engine/room/room';
import { OPENER } from '../../src/engine/room/seating';
import { entryForJoining } from '../../src/engine/room/seating-requests';
import { partOf } from '../../src/engine/room/set-up';
import { lackOfSpace } from '../../src/engine/room/space';
import { cardAt, shuffledCards } from '../../src/engine/rounds/race/card-wall';
import { OwnWall, SPARE } from '../../src/engine/rounds/race/own-wall';
import { Seat } from '../../src/engine/seats';
import {
  Command,
  CrowdShow,
  Phase,
  RoundKind,
  rulesOf,
} from '../../src/engine/show/crowd/crowd-show';
import {
  CrowdView,
  OwnView,
  crowdView,
  ownView,
  scoresIn,
} from '../../src/engine/show/crowd/crowd-view';
import { ShowReport } from '../../src/engine/show/crowd/report';
import { Show } from './client';
import { accepted } from './party';
import { libraryKit } from './server';

/** The code of a refusal; null if it was accepted. */
type Outcome = string | null;

const FIRST_WORDS = 'Quilted Frozen Hollow Wicker Spotted Velvet Crooked Pickled'.split(' ');
const LAST_WORDS = 'zeppelin marrow trombone igloo walrus bonnet chimney oboe'.split(' ');

/** Up to 64 puzzles, whose answers are in no other text of the game's. */
export function packOf(size: number): Pack {
  const puzzles = range(size).map((index) => {
    const first = FIRST_WORDS[index % FIRST_WORDS.length];
    const last = LAST_WORDS[(index + Math.floor(index / FIRST_WORDS.length)) % LAST_WORDS.length];
    const rebus = `[bee]+${last.slice(0, 3)} [cat] ${first.slice(0, 3).toLowerCase()}+[log]`;
    return { answer: `${first} ${last}`, rebus, category: 'Oddments', accepted: [] };
  });
  return { name: 'Oddments', puzzles, prizes: [] };
}

/** Up to 64 words with meanings and no rebus. No word or meaning is part of another. */
export function wordsOf(size: number): Pack {
  const puzzles = packOf(size).puzzles.map(({ answer }, index) => ({
    answer,
    rebus: '',
    category: '',
    accepted: [],
    hint: `Meaning ${index + 1}.`,
  }));
  return { name: 'Words', puzzles, prizes: [] };
}

/** The token of a `FoldedCrowd`'s member who joined under this name. The opener's name is empty. */
export function tokenOf(name: string): string {
  return createHash('sha256').update(name).digest('hex').slice(0, 32);
}

function keyOf(name: string): string {
  return createHash('sha256').update(tokenOf(name)).digest('base64url');
}

export class FoldedCrowd {
  room = NO_ROOM;
  readonly entries: Entry[] = [];
  /** Members who are not connected. */
  readonly away = new Set<Seat>();
  readonly kit: RoomKit;

  /** The people are members 1, 2 and so on. */
  constructor(names: readonly string[] | number = ['Ann', 'Bob', 'Cy'], seed = 'crowd') {
    const random = seededRandom(seed);
    this.kit = { ...libraryKit(), random, freshId: () => `id${random.below(1e9)}` };
    this.make({ type: 'opened', format: ROOM_FORMAT, key: keyOf('') });
    const all = typeof names === 'number' ? range(names).map((at) => `Pupil ${at + 1}`) : names;
    for (const name of all) this.join(name);
  }

  get show(): CrowdShow {
    if (!this.room.crowd) throw new Error('No show is on.');
    return this.room.crowd;
  }

  get puzzle(): Puzzle {
    if (!this.show.round) throw new Error('No round has been dealt.');
    return this.show.round.state.deal.puzzle;
  }

  get view(): CrowdView {
    const lineup = lineupIn(this.room);
    return crowdView(this.show, lineup, scoresIn(this.show, lineup), this.kit);
  }

  get report(): ShowReport {
    return accepted(reportFor(this.room, this.asking(OPENER)));
  }

  get attendance(): Attendance {
    const present = this.room.members.flatMap(({ id }) => (this.away.has(id) ? [] : id));
    return { present, unstaffed: false };
  }

  own(seat: Seat): OwnView {
    return ownView(this.show, seat, scoresIn(this.show, lineupIn(this.room)));
  }

  asking(id: number): Asking {
    const member = this.room.members.find((one) => one.id === id);
    if (!member) throw new Error(`The room has no member ${id}.`);
    return { member, attendance: this.attendance, madeAt: 0 };
  }

  join(name: string, device = name): Outcome {
    return this.make(entryForJoining(this.room, keyOf(device), name));
  }

  ask(request: Parameters<typeof changeFor>[2], by = OPENER): Outcome {
    return this.make(changeFor(this.room, this.asking(by), request, this.kit));
  }

  command(command: Command, dealt = this.show.dealt): Outcome {
    return this.ask({ type: 'command', command, dealt });
  }

  start({ pack, ...changes }: Show = {}): this {
    const marked = pack && { ...pack, id: 'ours', edition: 'first' };
    if (marked) this.ask({ type: 'pack-part', part: partOf(marked, 0) });
    this.ask({
      type: 'set-up',
      changes: { way: 'everyone', ...changes, pack: marked?.id ?? null },
    });
    const refused = this.ask({ type: 'start' });
    if (refused) throw new Error(`The show did not start: ${refused}`);
    return this;
  }

  move(seat: Seat, intent: CrowdIntent): Outcome {
    const { dealt, round } = this.show;
    const request = { type: 'move', dealt, after: round?.moves[seat] ?? 0, intent } as const;
    const judge = withoutPauses(this.kit.pausingJudge);
    const verdict = round && intent.type === 'guess' ? judge(this.puzzle, intent.text) : undefined;
    const { change, refusals } = entryForMoves(this.room, [{ seat, request, verdict }]);
    return refusals[0]?.refused ?? this.make(change);
  }

  guess(seat: Seat, text: string, seen?: number): Outcome {
    return this.move(seat, { type: 'guess', text, seen });
  }

  solve(...seats: Seat[]): this {
    for (const seat of seats) {
      const refused = this.guess(seat, this.puzzle.answer);
      if (refused) throw new Error(`Member ${seat} could not solve: ${refused}`);
    }
    return this;
  }

  /** Opens so many more pairs of the seat's own wall, or of its encore's, by looking behind it. */
  match(seat: Seat, pairs: number): this {
    const isEncore = !!this.own(seat).encore;
    const wallNow = (): OwnWall | undefined =>
      isEncore ? this.show.round?.encores[seat]?.wall : this.show.round?.state.attempts[seat]?.wall;
    for (let left = pairs; left > 0; left--) {
      const isClosed = (pair: number, at: number): boolean =>
        pair !== SPARE && !wallNow()?.open.includes(at + 1);
      const square = wallNow()?.pairs.findIndex(isClosed) ?? 0;
      const first = Math.max(0, square);
      this.move(seat, { type: 'call', square: first + 1 });
      const behind = wallNow()?.pairs ?? [];
      this.move(seat, { type: 'call', square: behind.lastIndexOf(behind[first]) + 1 });
    }
    return this;
  }

  /** Calls, one after another, the closed squares of the seat's own wall that have these texts. */
  turn(seat: Seat, ...texts: string[]): this {
    const deal = this.show.round?.state.deal;
    if (!deal?.cards) throw new Error('This round has no cards.');
    const { cards, seed } = deal;
    for (const text of texts) {
      const wall =
        this.show.round?.state.attempts[seat]?.wall ??
        shuffledCards(cards, seededRandom(seat, seed, 'race'));
      const square = range(2 * cards.pairs.length)
        .map((at) => at + 1)
        .find((one) => !wall.open.includes(one) && cardAt(cards, wall, one).text === text);
      const refused = this.move(seat, { type: 'call', square: square ?? 0 });
      if (refused) throw new Error(`Member ${seat} could not turn “${text}”: ${refused}`);
    }
    return this;
  }

  /** Lets the wait that is due pass, so many times. */
  tick(times = 1): this {
    for (let left = times; left > 0; left--) {
      const due = dueChange(this.room, this.attendance, false, this.kit);
      if (!due) throw new Error(`The show stands still, in its ${this.show.phase}.`);
      this.make(due.change);
    }
    return this;
  }

  /** Goes on until the show is in this phase: of this kind of round, if it says. */
  until(phase: Phase, kind?: RoundKind): this {
    while (this.show.phase !== phase || (kind && this.show.round?.kind !== kind)) this.tick();
    return this;
  }

  /** Goes on to the podium, and gives the kinds of the rounds. `play` is called as each wall begins. */
  playOut(play: (kind: RoundKind) => void = () => undefined): RoundKind[] {
    for (let begun = 0; this.show.phase !== 'podium';) {
      const { phase, round, dealt } = this.show;
      if (
        round &&
        phase === 'play' &&
        dealt > begun &&
        !rulesOf(round).view(round.state).takesStakes
      ) {
        begun = dealt;
        play(round.kind);
      } else this.tick();
    }
    return this.show.played.map(({ kind }) => kind);
  }

  private make(change: Change | RoomRefusal): Outcome {
    if ('refused' in change) return change.refused;
    const full = lackOfSpace(this.room, change);
    if (full) return full.refused;
    const entry = { ...change, at: Date.now() };
    this.entries.push(entry);
    ({ room: this.room } = withEntry(this.room, entry));
    return null;
  }
}
