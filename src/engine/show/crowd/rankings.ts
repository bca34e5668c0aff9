// Who is ahead, among people and among teams.
import { sum } from '../../numbers';
import { Seat } from '../../seats';
import { CrowdRound, pointsIn, tookPart, totalOf } from './crowd-show';

export interface Contestant {
  readonly id: Seat;
  readonly name: string;
  /** The name that they gave, while a made-up one stands for it. */
  readonly ownName?: string;
  readonly team?: number;
  /** The staff can no longer rename or remove them, so no screen names them. */
  readonly hasLeft?: boolean;
}

/** All who count. Someone who has left is among them, and someone who was put out is not. */
export interface Lineup {
  readonly people: readonly Contestant[];
  /** Their names. Empty if people play for themselves. */
  readonly teams: readonly string[];
}

export interface Rank {
  /** A member's number, or a team's. */
  readonly id: number;
  readonly name: string;
  /** The team that it is, or is on. */
  readonly team?: number;
  /** From 1. Equal scores share one. */
  readonly place: number;
  readonly points: number;
}

/** Each has the best first, and only those who were dealt into a round. */
export interface Rankings {
  readonly people: readonly Rank[];
  readonly teams: readonly Rank[];
  /** For the report. They are placed after all who stayed. */
  readonly leavers: readonly Rank[];
}

/** The `decider` parts only those who share the top score. */
type Score = Omit<Rank, 'place'> & { readonly decider: number };

export function rankingsAfter(played: readonly CrowdRound[], lineup: Lineup): Rankings {
  const scoring = played.filter(({ kind }) => kind !== 'tie-break');
  const tieBreak = played.slice(-1).filter(({ kind }) => kind === 'tie-break');
  const entered = lineup.people.filter(({ id }) => played.some(({ state }) => state.attempts[id]));
  const scoreOf = ({ id, name, team }: Contestant): Score => ({
    id,
    name,
    team,
    points: totalOf(scoring, id),
    decider: lineup.teams.length ? 0 : meanOf(tieBreak, [id]),
  });
  const people = placed(entered.filter(({ hasLeft }) => !hasLeft).map(scoreOf));
  const leavers = placed(entered.filter(({ hasLeft }) => hasLeft).map(scoreOf)).map((rank) => ({
    ...rank,
    place: people.length + rank.place,
  }));
  const teams = lineup.teams.flatMap((name, team) => {
    const members = entered.flatMap((one) => (one.team === team ? one.id : []));
    const [points, decider] = [meanOf(scoring, members), meanOf(tieBreak, members)];
    return members.length ? { id: team, name, team, points, decider } : [];
  });
  return { people, teams: placed(teams), leavers };
}

/** The teams if there are any, or else the people. */
export function rivalsIn({ people, teams }: Rankings): readonly Rank[] {
  return teams.length ? teams : people;
}

/** Nobody, unless several share first place with some points. */
export function tiedForFirst(rankings: Rankings): Rank[] {
  const first = rivalsIn(rankings).filter(({ place, points }) => place === 1 && points > 0);
  return first.length > 1 ? first : [];
}

/** Round by round, so that someone who comes late or is away does not pull their team down. */
function meanOf(rounds: readonly CrowdRound[], members: readonly Seat[]): number {
  const means = rounds.map((round) => {
    const there = members.filter((seat) => tookPart(round, seat));
    return sum(there.map((seat) => pointsIn(round, seat) ?? 0)) / (there.length || 1);
  });
  return Math.max(0, Math.round(sum(means)));
}

function placed(scores: readonly Score[]): Rank[] {
  const top = Math.max(...scores.map(({ points }) => points));
  const order = scores
    .map((score) => (score.points === top ? score : { ...score, decider: 0 }))
    .sort((one, other) => other.points - one.points || other.decider - one.decider);
  let place = 0;
  return order.map(({ decider, ...score }, index) => {
    const ahead = order[index - 1];
    if (!index || ahead.points !== score.points || ahead.decider !== decider) place = index + 1;
    return { ...score, place };
  });
}
