import { Placing } from '../../../engine/show/crowd/standings-view';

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

export function podiumEntry({ place, name, team, points }: Placing): PodiumEntry {
  return { place, name, team, score: `${points.toLocaleString('en-US')} points` };
}
