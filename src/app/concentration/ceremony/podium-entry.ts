import { Placing, StandingsView } from '../../../engine/show/crowd/standings-view';
import { pointsWords } from '../../../words/ceremony';
import { counted } from '../../../words/wording';

export interface PodiumEntry {
  /** From 1. Equal scores share one. */
  readonly place: number;
  readonly name: string;
  /** As it is shown: “2,400 points”, “3 wins · $4,200”. */
  readonly score: string;
  /** Either gives the entry its colour and mark. */
  readonly team?: number;
  readonly seat?: number;
}

/** One of the first three places, and whoever shares it. */
export interface PodiumPlace {
  readonly place: number;
  readonly named: readonly PodiumEntry[];
  readonly more: number;
  /** Null unless they all have the same. */
  readonly score: string | null;
}

/** Someone who is named beneath the podium, and what for. */
export interface Mention extends PodiumEntry {
  readonly label: string;
}

const MOST_NAMED = 4;

export function podiumEntry({ place, name, team, points }: Placing): PodiumEntry {
  return { place, name, team, score: pointsWords(points) };
}

export function mentionIn({ star, climb }: StandingsView): Mention | null {
  if (star) return { ...podiumEntry(star), label: 'Star player' };
  if (!climb) return null;
  const score = `up ${counted(climb.placeBefore - climb.place, 'place')}`;
  return { ...podiumEntry(climb), score, label: 'Biggest climb' };
}

/** The best first. A tie leaves out the place after it. */
export function podiumPlaces(
  entries: readonly PodiumEntry[],
  unlisted: readonly number[],
): PodiumPlace[] {
  return [1, 2, 3].flatMap((place) => {
    const all = entries.filter((entry) => entry.place === place);
    if (all.length === 0) return [];
    const named = all.slice(0, MOST_NAMED);
    const more = all.length - named.length + (unlisted[place - 1] ?? 0);
    const { score } = all[0];
    return { place, named, more, score: all.every((one) => one.score === score) ? score : null };
  });
}
