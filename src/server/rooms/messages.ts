import * as v from 'valibot';
import { ROOM_LIMITS, RoomRefusal } from '../../engine/room/protocol';

const TOO_LARGE: RoomRefusal = {
  refused: `That is more than the ${ROOM_LIMITS.messageBytes / 1000} kB that a room takes.`,
};

const TOO_MANY_ITEMS: RoomRefusal = {
  refused: `That has more than the ${ROOM_LIMITS.messageItems} items that a room takes at once.`,
};

export function unreadable(where = 'its start'): RoomRefusal {
  return { refused: `The server cannot read that message, at “${where}”.` };
}

/** The refusal names a field and never repeats a value, which might be a token. */
export function readMessage<T>(
  schema: v.GenericSchema<unknown, T>,
  message: unknown,
): { readonly message: T } | RoomRefusal {
  const json = jsonOf(message);
  if (json === null || Buffer.byteLength(json) > ROOM_LIMITS.messageBytes) return TOO_LARGE;
  // The schema's time goes by the item, so they are counted first.
  const { messageItems } = ROOM_LIMITS;
  if (json.split(/,["{[]/, messageItems + 1).length > messageItems) return TOO_MANY_ITEMS;
  const { success, output, issues } = v.safeParse(schema, message, { abortEarly: true });
  return success ? { message: output } : unreadable(v.getDotPath(issues[0]) ?? undefined);
}

function jsonOf(message: unknown): string | null {
  try {
    return JSON.stringify(message) ?? '';
  } catch {
    // Nested too deeply to measure.
    return null;
  }
}
