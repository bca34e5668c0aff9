export const CARS = {
  bubble: { name: 'Bubble Car', cents: 6_400_00 },
  buggy: { name: 'Buggy', cents: 9_800_00 },
  pickup: { name: 'Pickup', cents: 14_500_00 },
  camper: { name: 'Camper', cents: 17_900_00 },
  hotRod: { name: 'Hot Rod', cents: 21_300_00 },
  roadster: { name: 'Roadster', cents: 26_700_00 },
  limo: { name: 'Limo', cents: 34_000_00 },
  racer: { name: 'Racer', cents: 42_500_00 },
} as const;

export type Car = keyof typeof CARS;

export const ALL_CARS = Object.keys(CARS) as Car[];
