import { Terms, dealBoard, openingTerms } from '../rounds/wall/deal';
import { rulesetOf } from '../rounds/wall/rulesets/rulesets';
import { FRESH_TALLY, termsAfter } from '../show/standings';
import { Refusal } from '../refusal';
import { pickUnseen, puzzlesToDeal } from '../library/choice';
import { withNearWords } from '../packs/play/near-words';
import { PackPuzzle } from '../packs/pack';
import { stillToPlay } from '../packs/play/pack-run';
import { playablePrizes, playablePuzzles } from '../packs/play/playable';
import { Puzzle } from '../rebus/puzzle';
import { mayStart } from './people';
import { SetUp } from './protocol';
import { Room, runFor } from './room';
import { Played, Run, resumed } from './runs';
import { teamsIn } from './seating';
import { Series, SeriesEntry, isMatch, playedThrough } from './series';
import { PLAIN_SET_UP, RoomPack, packWith } from './set-up';
import { Studio } from './studio';

/** What Start would go on from, with the number of puzzles that its pack then comes to. */
export function runToResume(room: Room): (Run & { readonly packSize: number }) | null {
  const id = room.setUp?.pack ?? null;
  const [run, pack] = [runFor(room, id), packWith(room, id)];
  if (!run || !pack) return run ? { ...run, packSize: 0 } : null;
  const left = unplayed(pack, run.played).length;
  return left ? { ...run, packSize: run.played.length + left } : null;
}

export function firstDeal(room: Room, afresh: boolean, studio: Studio): SeriesEntry | Refusal {
  if (!mayStart(room)) return { refused: 'A game needs two players, and one must be a person.' };
  const setUp = room.setUp ?? PLAIN_SET_UP;
  const pack = packWith(room, setUp.pack);
  if (setUp.pack && (!pack || pack.puzzles.length < pack.size)) {
    return { refused: 'The room does not have the whole pack yet.' };
  }
  const [teams, ruleset] = [teamsIn(room), rulesetOf(setUp)];
  const run = afresh ? null : runToResume(room);
  const { tallies, table } = run
    ? resumed(run, teams, ruleset)
    : { tallies: teams.map(() => FRESH_TALLY), table: openingTerms(teams.length, ruleset) };
  const begins = { tallies, goesOn: !!run, packSize: run?.packSize ?? pack?.size ?? 0 };
  const puzzle = nextPuzzle(room, setUp, run?.played ?? [], studio);
  // Only a match has a tie-break.
  const speed = setUp.match && table.speed ? true : undefined;
  return { ...deal({ ...table, speed }, puzzle, pack, studio), begins };
}

export function nextDeal(room: Room, series: Series, studio: Studio): SeriesEntry {
  const { setUp, tallies, game } = series;
  const table = termsAfter(tallies, game.state, isMatch(series));
  const puzzle = nextPuzzle(room, setUp, playedThrough(series), studio);
  return deal(table, puzzle, packWith(room, setUp.pack), studio);
}

/** Ids, the longest ago first. */
export function dealtIn({ puzzlesDealt, series }: Room): string[] {
  return [...puzzlesDealt, ...(series?.puzzlesDealt ?? [])];
}

function nextPuzzle(room: Room, setUp: SetUp, played: readonly Played[], studio: Studio): Puzzle {
  const { catalogue, random } = studio;
  const pack = packWith(room, setUp.pack);
  if (!pack) {
    const seen = [...setUp.seen, ...dealtIn(room)];
    return studio.puzzle(pickUnseen(puzzlesToDeal(catalogue, setUp.choice), seen, random).id);
  }
  const left = unplayed(pack, played);
  const puzzles = [setUp.ordered ? left[0] : random.pick(left)];
  return withNearWords(playablePuzzles({ ...pack, puzzles })[0], pack.puzzles);
}

function unplayed({ puzzles }: RoomPack, played: readonly Played[]): PackPuzzle[] {
  return stillToPlay(puzzles, played, []);
}

function deal(
  table: Terms,
  puzzle: Puzzle,
  pack: RoomPack | undefined,
  studio: Studio,
): Extract<SeriesEntry, { type: 'dealt' }> {
  return {
    type: 'dealt',
    id: studio.freshId(),
    seed: studio.freshId(),
    puzzle,
    deal: dealBoard(table, studio.random, pack ? playablePrizes(pack) : []),
  };
}
