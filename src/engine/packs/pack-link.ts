import { deflateSync, inflateSync } from 'fflate';
import * as v from 'valibot';
import { DAMAGED, seal, unseal } from './link-code';
import { LIMITS, Pack } from './pack';
import { PACK_ENTRIES, faultIn } from './pack-schema';

const PACK = v.pipe(
  v.object(PACK_ENTRIES),
  v.check(({ puzzles }) => puzzles.length > 0, 'The pack has no puzzles.'),
);
const text = v.string();
/** A pack without its keys, for a shorter link. */
const PAYLOAD = v.tuple([
  text,
  v.array(v.tuple([text, text, text, v.array(text)])),
  v.array(v.tuple([text, v.number()])),
]);

export function packToLink(pack: Pack): { ok: true; code: string } | { ok: false; error: string } {
  const error = faultIn(PACK, pack);
  if (error) return { ok: false, error };
  const payload: v.InferInput<typeof PAYLOAD> = [
    pack.name,
    pack.puzzles.map(({ answer, rebus, category, accepted }) => [
      answer,
      rebus,
      category,
      [...accepted],
    ]),
    pack.prizes.map(({ name, cents }) => [name, cents]),
  ];
  const bytes = new TextEncoder().encode(JSON.stringify(payload));
  if (bytes.length > LIMITS.linkBytes) {
    return { ok: false, error: 'This pack is too big for a link. Send it as a file instead.' };
  }
  return { ok: true, code: seal(deflateSync(bytes, { level: 9 })) };
}

export function packFromLink(
  code: string,
): { ok: true; pack: Pack } | { ok: false; error: string } {
  const deflated = unseal(code);
  if (typeof deflated === 'string') return { ok: false, error: deflated };
  try {
    // fflate never grows a buffer it is given; the spare byte shows an overflow.
    const bytes = inflateSync(deflated, { out: new Uint8Array(LIMITS.linkBytes + 1) });
    if (bytes.length > LIMITS.linkBytes) {
      return { ok: false, error: 'This link holds more than a link may. Ask for a file instead.' };
    }
    const [name, puzzles, prizes] = v.parse(PAYLOAD, JSON.parse(new TextDecoder().decode(bytes)));
    const pack: Pack = {
      name,
      puzzles: puzzles.map(([answer, rebus, category, accepted]) => ({
        answer,
        rebus,
        category,
        accepted,
      })),
      prizes: prizes.map(([prize, cents]) => ({ name: prize, cents })),
    };
    const fault = faultIn(PACK, pack);
    return fault
      ? { ok: false, error: `This link cannot be played. ${fault}` }
      : { ok: true, pack };
  } catch {
    return { ok: false, error: DAMAGED };
  }
}
