// The names that a room shows on everyone's screen.
import { resolveConfusablesTransformer } from 'obscenity';
import { checkNames, lookOf } from '../names';
import { isRudeName } from '../rebus/decency/rude-names';
import { RoomRefusal } from './refusals';
import { Seating } from './seating';

/** What the room itself calls a computer, an empty seat and an opener with no name. */
const RESERVED = /^(computer\d?|seat\d|th(is|ebig)screen)$/;
/** Marks that would turn the text round them, and halves of a character. */
const UNSHOWABLE = /[\p{Bidi_Control}\p{Cs}]/gu;
/** No script stacks more, and a taller pile covers the neighbours. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const LOOK_ALIKES = resolveConfusablesTransformer();

interface Naming {
  /** The staff can give any name, since some real ones read as rude. */
  readonly byStaff: boolean;
  /** The member whose name it replaces. */
  readonly member?: number;
}

/** The name, tidied, or why it will not do. */
export function nameInRoom(
  typed: string,
  { members, barred }: Seating,
  { byStaff, member }: Naming,
): string | RoomRefusal {
  const plain = typed.replace(UNSHOWABLE, '').replace(PILED_MARKS, '$1');
  const checked = checkNames([plain], () => '');
  if ('refused' in checked) return checked;
  const name = checked.names.at(0);
  if (!name) return { refused: 'blank-name' };
  if (!byStaff && isRudeName(name)) return { refused: 'rude-name' };
  const [look, shape] = [lookOf(name), shapeOf(name)];
  const isTwin = (other: string): boolean => lookOf(other) === look || shapeOf(other) === shape;
  const taken =
    RESERVED.test(shape) ||
    [...members, ...barred].some((one) => one.id !== member && isTwin(one.name));
  return taken ? { refused: 'name-taken', name } : name;
}

/** The same for names that differ only in punctuation, or by a like letter of another alphabet. */
function shapeOf(name: string): string {
  const latin = (letter: string): string =>
    String.fromCodePoint(LOOK_ALIKES.transform(letter.codePointAt(0) ?? 0) ?? 0);
  const look = lookOf(name.replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, latin));
  return look.replace(/[\p{P} ]/gu, '') || look;
}
