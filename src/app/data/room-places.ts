import * as v from 'valibot';
import { StoredFormat, listOf } from './storage/stored-format';

const place = v.object({
  code: v.string(),
  /** One browser can show a room's wall in one tab and play in another. */
  role: v.picklist(['opener', 'guest']),
  /** Secret: it is what brings this device back to its seat. */
  token: v.string(),
  name: v.string(),
  /** When it was last used, in milliseconds since 1970. */
  at: v.number(),
});

export type RoomPlace = v.InferOutput<typeof place>;

const PLACES_KEPT = 10;

/** The rooms that this browser has been in, the latest first. */
export const ROOM_PLACES: StoredFormat<readonly RoomPlace[]> = {
  name: 'rooms',
  version: 1,
  schema: listOf(place),
  initial: [],
};

export function isSamePlace(one: Pick<RoomPlace, 'code' | 'role'>, other: RoomPlace): boolean {
  return one.code === other.code && one.role === other.role;
}

/** Where both have a place in one room, the first list's stands. */
export function mergePlaces(
  first: readonly RoomPlace[],
  second: readonly RoomPlace[],
): RoomPlace[] {
  const others = second.filter((one) => !first.some((other) => isSamePlace(one, other)));
  return [...first, ...others].slice(0, PLACES_KEPT);
}
