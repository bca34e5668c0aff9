/** A player's place, from 0. */
export type Seat = number;

export const MOST_SEATS = 4;

export const COMPUTER_LEVELS = ['easy', 'fair', 'expert'] as const;
export type ComputerLevel = (typeof COMPUTER_LEVELS)[number];

/** By seat: the level of the computer that plays it, or null for people. */
export type Computers = readonly (ComputerLevel | null)[];
