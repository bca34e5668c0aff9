import { Table, dealBoard, openingTable } from '../game/deal';
import { rulesetOf } from '../game/rulesets';
import { tableAfter } from '../game/series';
import { Refusal } from '../game/state';
import { pickUnseen, puzzlesToDeal } from '../library/choice';
import { Pack, PackPuzzle } from '../packs/pack';
import { playablePrizes, playablePuzzles } from '../packs/playable';
import { drawingFault } from '../rebus/drawing-fault';
import { readRebus, wordsOf } from '../rebus/notation';
import { ROOM_LIMITS, SetUp } from './protocol';
import { Seating, teamOf } from './seating';
import { Series, SeriesEntry, isMatch } from './series';
import { Studio } from './studio';

/** Two must have joined, but they may be one team, or one a computer. */
export function mayStart({ members, seats }: Pick<Seating, 'members' | 'seats'>): boolean {
  const people = seats.flatMap((_, seat) => teamOf({ members }, seat)).length;
  return people > 0 && people + seats.filter(Boolean).length > 1;
}

export function firstDeal(seating: Seating, asked: SetUp, studio: Studio): SeriesEntry | Refusal {
  if (!mayStart(seating)) return { refused: 'A game needs two players, and one must be a person.' };
  const { pack, ordered } = asked;
  const fault = pack && packFault(pack, studio);
  if (fault) return { refused: fault };
  const setUp =
    pack && !ordered
      ? { ...asked, pack: { ...pack, puzzles: studio.random.shuffle(pack.puzzles) } }
      : asked;
  const table = openingTable(seating.seats.length, rulesetOf(setUp));
  return { ...deal(table, setUp, 0, [], studio), setUp };
}

export function nextDeal(series: Series, studio: Studio): SeriesEntry {
  const { setUp, tallies, game, gamesBefore, puzzlesDealt } = series;
  const table = tableAfter(tallies, game.state, isMatch(series));
  return deal(table, setUp, gamesBefore + 1, puzzlesDealt, studio);
}

export function packIsPlayed({ setUp, gamesBefore }: Series): boolean {
  return setUp.pack?.puzzles.length === gamesBefore + 1;
}

function deal(
  table: Table,
  { pack, choice, seen }: SetUp,
  gamesBefore: number,
  dealt: readonly string[],
  studio: Studio,
): Extract<SeriesEntry, { type: 'dealt' }> {
  const { catalogue, random } = studio;
  const puzzle = pack
    ? playablePuzzles({ ...pack, puzzles: [pack.puzzles[gamesBefore]] })[0]
    : studio.puzzle(pickUnseen(puzzlesToDeal(catalogue, choice), [...seen, ...dealt], random).id);
  return {
    type: 'dealt',
    id: studio.freshId(),
    seed: studio.freshId(),
    puzzle,
    deal: dealBoard(table, random, pack ? playablePrizes(pack) : []),
  };
}

function packSizeFault({ puzzles }: Pack): string | null {
  return puzzles.length > ROOM_LIMITS.packPuzzles
    ? `This pack has ${puzzles.length} puzzles, and a room takes ${ROOM_LIMITS.packPuzzles} at most.`
    : null;
}

function packFault(pack: Pack, { vocabulary }: Studio): string | null {
  const faults = pack.puzzles.map((puzzle) => puzzleFault(puzzle, vocabulary));
  const index = faults.findIndex(Boolean);
  const named = `Puzzle ${index + 1} of this pack ${faults[index]}`;
  return packSizeFault(pack) ?? (index < 0 ? null : named);
}

function puzzleFault(
  { rebus, accepted }: PackPuzzle,
  vocabulary: Studio['vocabulary'],
): string | null {
  const undrawable = drawingFault(rebus, vocabulary);
  if (undrawable) return `cannot be drawn. ${undrawable}`;
  const tooMany = (count: number, what: string, most: number): string | null =>
    count > most ? `has ${count} ${what}, and a room takes ${most} at most.` : null;
  return (
    tooMany(wordsOf(readRebus(rebus)).length, 'words in its rebus', ROOM_LIMITS.rebusWords) ??
    tooMany(accepted.length, 'accepted wordings', ROOM_LIMITS.acceptedWordings)
  );
}
