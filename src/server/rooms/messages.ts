import * as v from 'valibot';
import { ROOM_LIMITS } from '../../engine/room/protocol';
import { RoomRefusal, TOO_LARGE } from '../../engine/room/refusals';

/** The refusal names a field and never repeats a value, which might be a token. */
export function readMessage<T>(
  schema: v.GenericSchema<unknown, T>,
  message: unknown,
): { readonly message: T } | RoomRefusal {
  const json = jsonOf(message);
  if (json === null || Buffer.byteLength(json) > ROOM_LIMITS.messageBytes) return TOO_LARGE;
  // The schema's time goes by the item, so they are counted first.
  const { messageItems } = ROOM_LIMITS;
  if (json.split(/,["{[]/, messageItems + 1).length > messageItems)
    return { refused: 'many-items', most: messageItems };
  const { success, output, issues } = v.safeParse(schema, message, { abortEarly: true });
  return success ? { message: output } : { refused: 'unreadable', path: v.getDotPath(issues[0]) };
}

function jsonOf(message: unknown): string | null {
  try {
    return JSON.stringify(message) ?? '';
  } catch {
    // Nested too deeply to measure.
    return null;
  }
}
