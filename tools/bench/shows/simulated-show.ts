// A whole show of Everyone plays, through a room's own entries, with no sockets and no waiting.
import { seededRandom } from '../../../src/engine/random';
import { entryForCrowdStart } from '../../../src/engine/room/crowd/crowd-dealing';
import { entryForMoves } from '../../../src/engine/room/crowd/crowd-requests';
import { lineupIn } from '../../../src/engine/room/crowd/crowd-seating';
import { DueChange, dueChange } from '../../../src/engine/room/due';
import { RoomKit } from '../../../src/engine/room/kit';
import { SetUp } from '../../../src/engine/room/protocol';
import { Change, NO_ROOM, Room, withEntry } from '../../../src/engine/room/room';
import { CrowdRound, CrowdShow, rulesOf } from '../../../src/engine/show/crowd/crowd-show';
import { Scores, ownView, scoresIn } from '../../../src/engine/show/crowd/crowd-view';
import { libraryKit } from '../../rooms/server';
import { accepted } from '../../rooms/party';
import { gathering } from './gathering';
import { Plan, Player, Sight, shareShown } from './player';

/**
 * What a player's time goes on:
 * - `idle`: a round is in play, and its rules would take no move from them;
 * - `encore`: they have finished, and match small walls;
 * - `stumped`: the whole rebus shows, and they may answer but have not;
 * - `watching`: the title, a round's card, its finale or the standings.
 */
export type Pastime = 'playing' | 'idle' | 'encore' | 'stumped' | 'watching';
export type Timesheet = Record<Pastime, number>;

export interface Staging {
  readonly people: number;
  readonly setUp: Partial<SetUp>;
  readonly seed: string;
  /** What the room stores before its set-up, such as a pack. */
  readonly earlier?: readonly Change[];
  readonly stored?: (change: Change) => void;
}

interface Seated {
  readonly seat: number;
  readonly player: Player;
  readonly timesheet: Timesheet;
  pastime: Pastime;
  next: { readonly plan: Plan; readonly at: number } | null;
}

/** Milliseconds. Players act on these beats, and every wait is counted out in them. */
const BEAT = 50;

export class SimulatedShow {
  room: Room = NO_ROOM;
  private readonly kit: RoomKit;
  private readonly seated: readonly Seated[];
  private scores: Scores;
  private now = 0;

  /** Plays it to its podium. */
  constructor(private readonly staging: Staging) {
    const { people, setUp, seed, earlier = [] } = staging;
    this.kit = { ...libraryKit(), random: seededRandom(seed), seed, freshId: () => seed };
    for (const change of [...gathering(people), ...earlier]) this.store(change);
    this.store({ type: 'set-up', changes: { ...setUp, way: 'everyone' } });
    this.store(accepted(entryForCrowdStart(this.room, this.kit)));
    this.scores = scoresIn(this.show, lineupIn(this.room));
    this.seated = lineupIn(this.room).people.map(({ id }) => ({
      seat: id,
      player: new Player(seededRandom(seed, id)),
      timesheet: { playing: 0, idle: 0, encore: 0, stumped: 0, watching: 0 },
      pastime: 'watching',
      next: null,
    }));
    while (this.show.phase !== 'podium') this.playStep();
  }

  get show(): CrowdShow {
    if (!this.room.crowd) throw new Error('The room has no show.');
    return this.room.crowd;
  }

  get milliseconds(): number {
    return this.now;
  }

  /** In milliseconds, one for each player. */
  get timesheets(): Timesheet[] {
    return this.seated.map(({ timesheet }) => timesheet);
  }

  /** Until the wait that is due has passed, or a move has cut it short. */
  private playStep(): void {
    const { step, phase, round } = this.show;
    if (phase === 'card' && round) this.introduce(round);
    for (const one of this.seated) this.look(one);
    const attendance = { present: this.seated.map(({ seat }) => seat), unstaffed: false };
    const due = (): DueChange | null => dueChange(this.room, attendance, false, this.kit);
    for (const end = this.now + (due()?.pause ?? 0); this.now < end;) {
      const beat = Math.min(BEAT, end - this.now);
      this.now += beat;
      for (const one of this.seated) {
        one.timesheet[one.pastime] += beat;
        if (one.next && one.next.at <= this.now) this.act(one, one.next.plan);
      }
      if (this.show.step !== step) return;
    }
    const change = due()?.change;
    if (!change) throw new Error(`The show stands still, at its ${phase}.`);
    this.store(change);
  }

  private introduce({ state }: CrowdRound): void {
    this.scores = scoresIn(this.show, lineupIn(this.room));
    for (const { seat, player } of this.seated) {
      const rival = this.scores.now.people.find(({ id }) => id !== seat)?.points ?? 0;
      player.meet(state.deal.puzzle, !!state.deal.choices, rival);
    }
  }

  private look(one: Seated): void {
    const { show } = this;
    const { round } = show;
    if (show.phase !== 'play' || !round) {
      [one.pastime, one.next] = ['watching', null];
      return;
    }
    const common = rulesOf(round).view(round.state);
    const sight = {
      common,
      own: ownView(show, one.seat, this.scores),
      isRace: round.kind === 'race',
    };
    one.pastime = pastimeIn(sight, !!round.state.deal.choices);
    const plan = one.next ? null : one.player.plan(sight);
    if (plan) one.next = { plan, at: this.now + 1000 * plan.seconds };
  }

  /** Each move is an entry of its own, as it is on a server that keeps up. */
  private act(one: Seated, { intent, verdict }: Plan): void {
    const { dealt, round } = this.show;
    const request = { type: 'move', dealt, after: round?.moves[one.seat] ?? 0, intent } as const;
    const { change } = entryForMoves(this.room, [{ seat: one.seat, request, verdict }]);
    if (!('refused' in change)) this.store(change);
    one.next = null;
    this.look(one);
  }

  private store(change: Change): void {
    ({ room: this.room } = withEntry(this.room, { ...change, at: this.now }));
    this.staging.stored?.(change);
  }
}

function pastimeIn(sight: Sight, isChosen: boolean): Pastime {
  const { common, own, isRace } = sight;
  if (common.takesStakes) return own.stake === null ? 'playing' : 'idle';
  if (own.encore) return 'encore';
  const isWhole = shareShown(sight) === 1;
  if (isRace && !isWhole) return 'playing';
  const awaitsChoices = isChosen && !(own.choices ?? common.choices);
  if (own.finished || own.sitsOut || awaitsChoices) return 'idle';
  return isWhole ? 'stumped' : 'playing';
}
