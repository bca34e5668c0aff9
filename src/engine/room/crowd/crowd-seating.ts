// Who plays when everyone does, on which team, and under what name.
import { range } from '../../numbers';
import { Lineup } from '../../show/crowd/rankings';
import { SetUp } from '../protocol';
import { Member, Seating, isStaff } from '../seating';
import { madeUpName } from './made-up-names';

export type Way = NonNullable<SetUp['way']>;

/** Everyone plays once there are more people than seats, unless the staff have chosen. */
const CROWD_FROM = 5;
/** A room that was opened before this format had no such way, and keeps its seats and scores. */
const CROWD_FORMAT = 4;
/** Past this many members, an arrival is no news to the other guests. */
const LARGEST_PARTY = 16;

export interface CrowdSeating {
  /** Their names. Empty while people play for themselves. */
  readonly teams: readonly string[];
  /** While names are made up, what settles who gets which. */
  readonly nameSeed: number | null;
  readonly codeHidden: boolean;
}

export const NO_CROWD: CrowdSeating = { teams: [], nameSeed: null, codeHidden: false };

export type CrowdSeatingEntry =
  /** The members are dealt round the teams in this `order`. */
  | { readonly type: 'teams'; readonly names: readonly string[]; readonly order: readonly number[] }
  | { readonly type: 'team-named'; readonly team: number; readonly name: string }
  | { readonly type: 'team-joined'; readonly member: number; readonly team: number }
  | { readonly type: 'watching'; readonly member: number; readonly watches: boolean }
  | { readonly type: 'made-up-names'; readonly seed: number | null }
  | { readonly type: 'code-hidden'; readonly hidden: boolean };

/** What is chosen, and what is on: a series of Take turns, or a show that everyone plays. */
export interface Staged {
  readonly format: number;
  readonly setUp: SetUp | null;
  readonly series: object | null;
  readonly crowd: object | null;
}

type Crowd = Seating & CrowdSeating;

export function isPlayer({
  name,
  place,
  watches,
}: Pick<Member, 'name' | 'place' | 'watches'>): boolean {
  return !!name && place !== 'host' && !watches;
}

/** Those who are told of every member, and of every seat's progress. */
export function seesEveryone(member: Pick<Member, 'id' | 'name' | 'place' | 'watches'>): boolean {
  return isStaff(member) || !isPlayer(member);
}

export function wayIn({ format, setUp, series, crowd, members }: Seating & Staged): Way {
  if (series || crowd) return crowd ? 'everyone' : 'turns';
  const isCrowd = format >= CROWD_FORMAT && members.filter(isPlayer).length >= CROWD_FROM;
  return setUp?.way ?? (isCrowd ? 'everyone' : 'turns');
}

/** In Take turns, a player with no seat. */
export function isUnseated(member: Pick<Member, 'name' | 'place' | 'watches'>): boolean {
  return isPlayer(member) && member.place === 'watcher';
}

/** In a small room that takes turns, guests too are told of every member. */
export function isParty(room: Seating & Staged): boolean {
  return room.members.length <= LARGEST_PARTY && wayIn(room) === 'turns';
}

export function lineupIn({ members, departed, teams }: Crowd): Lineup {
  const leavers = departed.map((one) => ({ ...one, hasLeft: true }));
  return { people: [...members, ...leavers].filter(isPlayer), teams };
}

export function withCrowdSeating<T extends Crowd>(room: T, entry: CrowdSeatingEntry): T {
  const edited = (edit: (member: Member) => Member): T => ({
    ...room,
    members: room.members.map(edit),
    departed: room.departed.map(edit),
    barred: room.barred.map(edit),
  });
  switch (entry.type) {
    case 'teams': {
      const { names, order } = entry;
      const teams = new Map(order.map((id, index) => [id, index % names.length]));
      return { ...edited((one) => ({ ...one, team: teams.get(one.id) })), teams: names };
    }
    case 'team-named':
      return { ...room, teams: Object.assign([...room.teams], { [entry.team]: entry.name }) };
    case 'team-joined':
      return edited((one) => (one.id === entry.member ? { ...one, team: entry.team } : one));
    case 'watching': {
      const watches = entry.watches || undefined;
      return edited((one) => (one.id === entry.member ? { ...one, watches } : one));
    }
    case 'made-up-names':
      return {
        ...edited(({ ownName, ...one }) => ({ ...one, name: ownName ?? one.name })),
        nameSeed: entry.seed,
        renamings: room.renamings + 1,
      };
    case 'code-hidden':
      return { ...room, codeHidden: entry.hidden };
  }
}

/** Whoever lacks one gets a made-up name, and a place on the smallest team. */
export function withNewcomersSettled<T extends Crowd>(room: T): T {
  const { teams, nameSeed } = room;
  if (!teams.length && nameSeed === null) return room;
  const sizes = range(teams.length).map(
    (team) => room.members.filter((one) => one.team === team && isPlayer(one)).length,
  );
  const named = (one: Member): Member =>
    nameSeed === null || one.ownName || isStaff(one)
      ? one
      : { ...one, name: madeUpName(one.id, nameSeed), ownName: one.name };
  const teamed = (one: Member): Member => {
    if (!teams.length || one.team !== undefined || !isPlayer(one)) return one;
    const team = sizes.indexOf(Math.min(...sizes));
    sizes[team]++;
    return { ...one, team };
  };
  const members = room.members.map((one) => teamed(named(one)));
  return { ...room, members, departed: room.departed.map(named) };
}
