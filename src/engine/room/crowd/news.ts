// What a device is told besides its room's `update`: only what is its own, and only what changed.
import { CrowdView, OwnView, SeatMark } from '../../show/crowd/crowd-view';
import { HeldPieces, NO_PIECES, PackedPieces, withPacked } from '../packed-pieces';
import { MemberView, PeopleView } from '../people';
import { OwnGuessing } from '../watchers/guessing-view';

export interface RoomNews extends Partial<PackedPieces> {
  /** It holds all that this device should know, and nothing earlier stands. */
  readonly whole?: true;
  readonly me?: MemberView;
  /** For the staff, other big screens and a party's guests: those who have come or changed, and those who have gone. */
  readonly members?: readonly MemberView[];
  readonly gone?: readonly number[];
  /** Null once the show that everyone plays has given way to the lobby. */
  readonly crowd?: Partial<CrowdView> | null;
  readonly own?: Partial<OwnView> | null;
  readonly marks?: readonly SeatMark[];
  /** A watcher's own, in Take turns. */
  readonly guessing?: OwnGuessing | null;
}

/** All that a device has been told in news. */
export interface Known extends HeldPieces {
  readonly me: MemberView | null;
  readonly members: ReadonlyMap<number, MemberView>;
  readonly crowd: CrowdView | null;
  readonly own: OwnView | null;
  /** By seat, in this round. */
  readonly marks: ReadonlyMap<number, SeatMark>;
  readonly guessing: OwnGuessing | null;
}

export const NOTHING_KNOWN: Known = {
  ...NO_PIECES,
  me: null,
  members: new Map(),
  crowd: null,
  own: null,
  marks: new Map(),
  guessing: null,
};

/** What has not changed keeps its identity. */
export function withNews(before: Known, news: RoomNews): Known {
  const known = news.whole ? NOTHING_KNOWN : before;
  const crowd = merged(known.crowd, news.crowd);
  const isSameRound = crowd?.id === known.crowd?.id && crowd?.dealt === known.crowd?.dealt;
  const { marks, ...held } = isSameRound ? known : NOTHING_KNOWN;
  const { pieces, pictures } = withPacked(held, news);
  return {
    me: news.me ?? known.me,
    members: changed(known.members, news.members, ({ id }) => id, news.gone),
    crowd,
    own: crowd && merged(known.own, news.own),
    marks: changed(marks, news.marks, ([seat]) => seat),
    guessing: merged(known.guessing, news.guessing),
    pieces,
    pictures,
  };
}

/** Those whom everyone is told of, with those whom this device is. */
export function everyoneKnown(
  people: PeopleView,
  { me, members }: Pick<Known, 'me' | 'members'>,
): PeopleView {
  const all = new Map([...people.members.map((one) => [one.id, one] as const), ...members]);
  if (me) all.set(me.id, me);
  return { ...people, members: [...all.values()].sort((one, other) => one.id - other.id) };
}

/** The fields that differ, or nothing if none does. With nothing before, all of them. */
export function changesIn<View extends object>(
  before: View | null,
  now: View,
): Partial<View> | undefined {
  if (!before) return now;
  let changes: Partial<View> | undefined;
  for (const field in now) {
    if (!isAlike(before[field], now[field])) changes = { ...changes, [field]: now[field] };
  }
  return changes;
}

export function isAlike(one: unknown, other: unknown): boolean {
  return (
    one === other || (typeof one === 'object' && JSON.stringify(one) === JSON.stringify(other))
  );
}

function merged<View>(before: View | null, changes?: Partial<View> | null): View | null {
  return changes === undefined ? before : changes && ({ ...before, ...changes } as View);
}

function changed<Item>(
  before: ReadonlyMap<number, Item>,
  items: readonly Item[] = [],
  keyOf: (item: Item) => number,
  gone: readonly number[] = [],
): ReadonlyMap<number, Item> {
  if (!items.length && !gone.length) return before;
  const after = new Map(before);
  for (const item of items) after.set(keyOf(item), item);
  for (const key of gone) after.delete(key);
  return after;
}
