// What a crowd is shown of its scores. It never says who is last, unless two teams play.
import { Rank, Rankings, rivalsIn } from './rankings';

export interface Placing extends Rank {
  readonly placeBefore: number;
  /** In the last round. */
  readonly gained: number;
}

export interface StandingsView {
  readonly ofTeams: boolean;
  /** The best first: five at most, or on the podium a few from each of three places. */
  readonly top: readonly Placing[];
  /** By place, from the first: how many more share it than `top` has room for. */
  readonly unlisted: readonly number[];
  readonly climb: Placing | null;
  /** Where teams play, the best of the people. */
  readonly star: Placing | null;
}

const LISTED = 5;
const STEPS = [1, 2, 3];
const NAMES_ON_A_STEP = 4;

export function standingsView(now: Rankings, before: Rankings): StandingsView {
  const ofTeams = now.teams.length > 0;
  const all = placings(rivalsIn(now), rivalsIn(before));
  const named = now.teams.length === 2 ? all : notLast(all);
  const top = named.slice(0, LISTED);
  const unlisted = unlistedBy(top, named);
  return { ofTeams, top, unlisted, climb: biggestClimb(named), star: starOf(now, before) };
}

export function podiumView(now: Rankings, before: Rankings): StandingsView {
  const all = placings(rivalsIn(now), rivalsIn(before));
  const scorers = all.filter(({ points }) => points > 0);
  const top = STEPS.flatMap((step) =>
    scorers.filter(({ place }) => place === step).slice(0, NAMES_ON_A_STEP),
  );
  const [ofTeams, star] = [now.teams.length > 0, starOf(now, before)];
  return {
    ofTeams,
    top,
    unlisted: unlistedBy(top, scorers),
    climb: biggestClimb(notLast(all)),
    star,
  };
}

function notLast(all: readonly Placing[]): Placing[] {
  const last = all.at(-1)?.place;
  return all.filter(({ place, points }) => points > 0 && (place !== last || place === 1));
}

function biggestClimb(among: readonly Placing[]): Placing | null {
  const rise = ({ place, placeBefore, gained }: Placing): number =>
    gained > 0 ? placeBefore - place : 0;
  const climbers = among.filter((one) => rise(one) > 0);
  return climbers.sort((one, other) => rise(other) - rise(one)).at(0) ?? null;
}

function starOf(now: Rankings, before: Rankings): Placing | null {
  const [best] = placings(now.people.slice(0, 1), before.people);
  return now.teams.length && best?.points ? best : null;
}

/** Whoever was not ranked before has climbed from nowhere, which is no climb. */
function placings(now: readonly Rank[], before: readonly Rank[]): Placing[] {
  const earlier = new Map(before.map((rank) => [rank.id, rank]));
  return now.map((rank) => {
    const { place = rank.place, points = 0 } = earlier.get(rank.id) ?? {};
    return { ...rank, placeBefore: place, gained: rank.points - points };
  });
}

function unlistedBy(top: readonly Rank[], all: readonly Rank[]): number[] {
  const count = (ranks: readonly Rank[], place: number): number =>
    ranks.filter((rank) => rank.place === place).length;
  return Array.from({ length: top.at(-1)?.place ?? 0 }, (_, index) =>
    Math.max(0, count(all, index + 1) - count(top, index + 1)),
  );
}
