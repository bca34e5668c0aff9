// What a room is to play, and the packs that it has been sent. Each pack is stored once.
import { DEFAULT_RULESET } from '../rounds/wall/rulesets/rulesets';
import { Pack, PackPuzzle, languageOf } from '../packs/pack';
import { offerOf, playsPairs } from '../packs/play/pack-offer';
import { markOf } from '../packs/play/pack-run';
import { drawingFault } from '../rebus/drawing-fault';
import { USUAL_MINUTES } from '../show/crowd/crowd-show';
import { ShowSetUp } from '../show/show';
import { PackPart, ROOM_LIMITS, SetUp } from './protocol';
import { RoomRefusal, STALE } from './refusals';

/** It has fewer puzzles than its `size` while parts are still to come. */
export interface RoomPack extends Omit<PackPart, 'from'> {
  /** Made part by part, since marking a whole pack at Start would hold other rooms up. */
  readonly marks: readonly string[];
}

export interface Choices {
  /** Null until the staff have chosen anything. */
  readonly setUp: SetUp | null;
  readonly packs: readonly RoomPack[];
}

export type ChoiceEntry =
  | { readonly type: 'set-up'; readonly changes: Partial<SetUp> }
  | { readonly type: 'pack-part'; readonly part: PackPart };

export const PLAIN_SET_UP: SetUp = {
  rules: DEFAULT_RULESET.id,
  match: false,
  clock: 'standard',
  choice: { skippedCategories: [], skippedDifficulties: [], childrenOnly: false },
  seen: [],
  pack: null,
  ordered: true,
  title: '',
  minutes: USUAL_MINUTES,
  answering: 'typing',
};

/** Leaves room in a message for the pack's name and prizes. */
const PART_BYTES = ROOM_LIMITS.messageBytes - 25_000;

export function showSetUp({ round, rules, match, games }: SetUp): ShowSetUp {
  return { round, rules, match, games: games ?? undefined };
}

export function withChoice({ setUp, packs }: Choices, entry: ChoiceEntry): Choices {
  if (entry.type === 'set-up') {
    return { setUp: { ...(setUp ?? PLAIN_SET_UP), ...entry.changes }, packs };
  }
  const { from, ...part } = entry.part;
  const earlier = packs.find(({ id }) => id === part.id);
  const held = from ? earlier : undefined;
  const pack = {
    ...(held ?? part),
    puzzles: [...(held?.puzzles ?? []), ...part.puzzles],
    marks: [...(held?.marks ?? []), ...part.puzzles.map(markOf)],
  };
  return { setUp, packs: [...packs.filter((one) => one !== earlier), pack] };
}

export function packWith({ packs }: Choices, id?: string | null): RoomPack | undefined {
  return packs.find((pack) => pack.id === id);
}

/** Whether the chosen pack is to be played as words and meanings. */
export function choosesPairs(choices: Choices): boolean {
  const pack = packWith(choices, choices.setUp?.pack);
  return !!pack && playsPairs(offerOf(pack), choices.setUp?.pairs);
}

/** As many puzzles from `from` on as one message holds. */
export function partOf(pack: Pack & Pick<PackPart, 'id' | 'edition'>, from: number): PackPart {
  const { id, edition, name, prizes, puzzles } = pack;
  let bytes = 0;
  const fitting = puzzles
    .slice(from, from + ROOM_LIMITS.partPuzzles)
    .filter((puzzle, index) => (bytes += bytesIn(puzzle)) <= PART_BYTES || index === 0)
    .map((puzzle) => ({ ...puzzle, accepted: [...puzzle.accepted] }));
  const whole = { id, edition, name, ...languageOf(pack), size: puzzles.length };
  return { ...whole, prizes: [...prizes], from, puzzles: fitting };
}

const utf8 = new TextEncoder();

export function bytesIn(value: object): number {
  return utf8.encode(JSON.stringify(value)).length;
}

/** A part that the room has already is stale, so a pack that is sent again costs nothing. */
export function entryForPart(
  choices: Choices,
  part: PackPart,
  vocabulary: ReadonlySet<string>,
): ChoiceEntry | RoomRefusal {
  const held = packWith(choices, part.id);
  const same = held?.edition === part.edition ? held : undefined;
  if (part.from !== (same?.puzzles.length ?? 0)) return STALE;
  if (!held && choices.packs.length >= ROOM_LIMITS.packs) {
    return { refused: 'many-packs', most: ROOM_LIMITS.packs };
  }
  if (part.from + part.puzzles.length > (same ?? part).size) {
    return { refused: 'part-overflows' };
  }
  for (const [index, puzzle] of part.puzzles.entries()) {
    const fault = puzzleFault(puzzle, part.from + index + 1, vocabulary);
    if (fault) return fault;
  }
  return { type: 'pack-part', part };
}

function puzzleFault(
  { rebus, accepted }: PackPuzzle,
  puzzle: number,
  vocabulary: ReadonlySet<string>,
): RoomRefusal | null {
  const fault = rebus && drawingFault(rebus, vocabulary);
  if (fault) return { refused: 'undrawable', puzzle, fault };
  const [count, most] = [accepted.length, ROOM_LIMITS.acceptedWordings];
  return count > most ? { refused: 'many-wordings', puzzle, count, most } : null;
}
