// What a crowd is shown of its scores. It never says who is last.
export interface Placing {
  /** A member's number, or a team's. */
  readonly id: number;
  readonly name: string;
  /** The team that it is, or is on. */
  readonly team?: number;
  /** From 1. Equal scores share one. */
  readonly place: number;
  readonly placeBefore: number;
  readonly points: number;
  /** In the last round. */
  readonly gained: number;
}

export interface StandingsView {
  readonly ofTeams: boolean;
  /** The best first: five at most, or on the podium a few from each of the first three places. */
  readonly top: readonly Placing[];
  /** By place, from the first: how many more share it than `top` has room for. */
  readonly unlisted: readonly number[];
  readonly climb: Placing | null;
  /** Where teams play, the best of the people. */
  readonly star: Placing | null;
}
