// Entries that earlier servers stored, as this one would have.
import { afterDealing, markOf, stillToPlay } from '../packs/play/pack-run';
import { Puzzle, Verdict } from '../rebus/puzzle';
import { CarState } from '../rounds/car/car-round';
import { Typed } from '../rounds/round';
import { FRESH_TALLY, Tally } from '../show/standings';
import { PackPart, SetUp } from './protocol';
import { Run, runFor } from './runs';
import { SeriesEntry } from './series';
import { Choices, PLAIN_SET_UP, packWith, showSetUp, withChoice } from './set-up';

interface EarlierDeal {
  readonly type: 'dealt';
  readonly id: string;
  readonly seed: string;
  readonly puzzle: Puzzle;
  readonly deal: { readonly carried: readonly unknown[] };
}

/** In version 1, the first deal of a series held its set-up and its whole pack, in order of play. */
interface FirstDeal1 extends EarlierDeal {
  readonly setUp: Omit<SetUp, 'pack' | 'ordered'> & {
    readonly pack?: Pick<PackPart, 'name' | 'puzzles' | 'prizes'>;
  };
}

/** In version 2, it left the rest of its beginning to be read from the room. */
interface FirstDeal2 extends EarlierDeal {
  readonly begins: {
    readonly tallies: readonly Tally[];
    readonly goesOn: boolean;
    readonly packSize: number;
  };
}

/** Until version 3, bonus rounds had entries of their own shapes. */
type BonusEntry2 =
  | {
      readonly type: 'bonus-dealt';
      readonly bonus:
        | { readonly kind: 'double-play'; readonly round: object }
        | ({
            readonly kind: 'car';
            readonly round: { readonly deal: CarState['cars'] };
          } & Pick<CarState, 'status' | 'clock' | 'failures'>);
    }
  | {
      readonly type: 'bonus-acted';
      readonly action?: Typed & { readonly right?: boolean };
      readonly verdict?: Verdict;
      readonly madeAt?: number;
    };

export type EarlierEntry = FirstDeal1 | FirstDeal2 | BonusEntry2;

interface Surroundings extends Choices {
  readonly runs: readonly Run[];
}

const ITS_PACK = 'first';

export function upToDate<Room extends Surroundings>(
  room: Room,
  entry: SeriesEntry | EarlierEntry,
): [Room, SeriesEntry] {
  if ('setUp' in entry) return upToDate(...fromFirstDeal1(room, entry));
  if (isFirstDeal2(entry)) return [room, fromFirstDeal2(room, entry)];
  const isBonus2 = 'bonus' in entry || entry.type === 'bonus-acted';
  return [room, isBonus2 ? fromBonusEntry2(entry) : entry];
}

function isFirstDeal2(entry: SeriesEntry | EarlierEntry): entry is FirstDeal2 {
  return 'begins' in entry && !!entry.begins && 'packSize' in entry.begins;
}

function fromFirstDeal1<Room extends Choices>(
  room: Room,
  { setUp: { pack, ...setUp }, ...dealt }: FirstDeal1,
): [Room, FirstDeal2] {
  const packSize = pack?.puzzles.length ?? 0;
  const part = pack && { ...pack, id: ITS_PACK, edition: ITS_PACK, size: packSize, from: 0 };
  const sent = part ? withChoice(room, { type: 'pack-part', part }) : room;
  const changes = { ...setUp, pack: pack ? ITS_PACK : null, ordered: true };
  const tallies = dealt.deal.carried.map(() => FRESH_TALLY);
  return [
    { ...room, ...withChoice(sent, { type: 'set-up', changes }) },
    { ...dealt, begins: { tallies, goesOn: false, packSize } },
  ];
}

function fromFirstDeal2(room: Surroundings, { begins, ...dealt }: FirstDeal2): SeriesEntry {
  const { tallies, goesOn } = begins;
  const setUp = room.setUp ?? PLAIN_SET_UP;
  const [earlier, pack] = [goesOn ? runFor(room) : undefined, packWith(room, setUp.pack)];
  const played = earlier?.packRun?.played ?? [];
  const waiting = pack && stillToPlay(pack.puzzles, played, []).map(markOf);
  const run = waiting && afterDealing({ played, waiting }, dealt.puzzle);
  const gamesBefore = earlier?.gamesBefore ?? 0;
  return { ...dealt, goesOn, begins: { setUp: showSetUp(setUp), gamesBefore, tallies, run } };
}

function fromBonusEntry2(entry: BonusEntry2): SeriesEntry {
  if (entry.type === 'bonus-dealt') {
    const { kind, round, ...rest } = entry.bonus;
    const deal = 'deal' in round ? { ...rest, ...round, cars: round.deal } : round;
    return { type: 'bonus-dealt', kind, deal };
  }
  const { action, madeAt, verdict = action?.right ? 'right' : 'wrong' } = entry;
  const answer = { type: 'answer', verdict };
  const isAnswer = action?.type === 'guess' || action?.type === 'rule';
  return { type: 'acted', action: isAnswer ? answer : action, madeAt };
}
