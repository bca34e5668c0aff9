// The names that a room shows on everyone's screen.
import { resolveConfusablesTransformer } from 'obscenity';
import { checkNames, lookOf } from '../names';
import { isRudeName } from '../rebus/decency/rude-names';
import { Staged } from './crowd/crowd-seating';
import { RoomRefusal } from './refusals';
import { Member, Seating } from './seating';

/** What the room itself calls a computer, an empty seat and an opener with no name. */
const RESERVED = /^(computer\d?|seat\d|th(is|ebig)screen)$/;
/** Marks that would turn the text round them, and halves of a character. */
const UNSHOWABLE = /[\p{Bidi_Control}\p{Cs}]/gu;
/** No script stacks more, and a taller pile covers the neighbours. */
const PILED_MARKS = /(\p{M}{4})\p{M}+/gu;
const LOOK_ALIKES = resolveConfusablesTransformer();
/** Each newcomer's name is held against hundreds. */
const likenesses = new WeakMap<Member, readonly string[]>();

interface Naming {
  /** The staff can give any name, since some real ones read as rude. */
  readonly byStaff: boolean;
  /** The member whose name it replaces. */
  readonly member?: number;
}

/** The name, tidied, or why it will not do. */
export function nameInRoom(
  typed: string,
  { members, barred, departed, crowd }: Seating & Pick<Staged, 'crowd'>,
  { byStaff, member }: Naming,
): string | RoomRefusal {
  const name = tidyName(typed);
  if (typeof name !== 'string') return name;
  if (!byStaff && isRudeName(name)) return { refused: 'rude-name' };
  const [look, shape] = [lookOf(name), shapeOf(name)];
  const isTwin = (other: Member): boolean =>
    likenessesOf(other).some((likeness) => likeness === look || likeness === shape);
  // Whoever has left a crowd's show is still in its report, and may come back.
  const named = [...members, ...barred, ...(crowd ? departed : [])];
  const taken = RESERVED.test(shape) || named.some((one) => one.id !== member && isTwin(one));
  return taken ? { refused: 'name-taken', name } : name;
}

export function tidyName(typed: string): string | RoomRefusal {
  const plain = typed.replace(UNSHOWABLE, '').replace(PILED_MARKS, '$1');
  const checked = checkNames([plain], () => '');
  return 'refused' in checked ? checked : (checked.names.at(0) ?? { refused: 'blank-name' });
}

function likenessesOf(member: Member): readonly string[] {
  const names = member.ownName ? [member.name, member.ownName] : [member.name];
  const found = likenesses.get(member) ?? names.flatMap((name) => [lookOf(name), shapeOf(name)]);
  likenesses.set(member, found);
  return found;
}

/** The same for names that differ only in punctuation, or by a like letter of another alphabet. */
function shapeOf(name: string): string {
  const latin = (letter: string): string =>
    String.fromCodePoint(LOOK_ALIKES.transform(letter.codePointAt(0) ?? 0) ?? 0);
  const look = lookOf(name.replace(/[\p{Script=Cyrillic}\p{Script=Greek}]/gu, latin));
  return look.replace(/[\p{P} ]/gu, '') || look;
}
