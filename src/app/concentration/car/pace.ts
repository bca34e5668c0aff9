/** Milliseconds for a trilon to turn. */
export const TURN = 220;

/** Milliseconds that a pair stays up, unless the player calls again sooner. */
export const HOLDS = { missed: 1100, matched: 520 } as const;
