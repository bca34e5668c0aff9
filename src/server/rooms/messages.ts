import * as v from 'valibot';
import { ROOM_LIMITS, RoomRefusal } from '../../engine/room/protocol';

const TOO_LARGE: RoomRefusal = {
  refused: `That is more than the ${ROOM_LIMITS.messageBytes / 1000} kB that a room takes.`,
};

export function unreadable(where = 'its start'): RoomRefusal {
  return { refused: `The server cannot read that message, at “${where}”.` };
}

/** The refusal names a field and never repeats a value, which might be a token. */
export function readMessage<T>(
  schema: v.GenericSchema<unknown, T>,
  message: unknown,
): { readonly message: T } | RoomRefusal {
  if (sizeOf(message) > ROOM_LIMITS.messageBytes) return TOO_LARGE;
  const { success, output, issues } = v.safeParse(schema, message, { abortEarly: true });
  return success ? { message: output } : unreadable(v.getDotPath(issues[0]) ?? undefined);
}

function sizeOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '');
  } catch {
    // Nested too deeply to measure.
    return Infinity;
  }
}
