import * as v from 'valibot';
import { MOVES } from '../../../engine/side-games/echo';
import { SIZES, THEME_IDS } from '../../../engine/side-games/junior';
import { counted } from '../../../words/wording';
import { StoredFormat, listOf, wholeNumber } from '../storage/stored-format';
import { ECHO_SETUP } from './echo-record';

const anyRound = {
  id: v.string(),
  /** The link on which it is played. Each link has one round. */
  query: v.record(v.string(), v.string()),
  seed: v.string(),
  /** When it was last played. */
  at: wholeNumber(),
  finished: v.boolean(),
};

const cardRound = {
  ...anyRound,
  /** The place of each card turned. */
  moves: v.array(wholeNumber()),
  /** So that Home can describe the round without dealing it. */
  setsFound: wholeNumber(),
};

const schema = v.variant('game', [
  v.object({
    ...cardRound,
    game: v.literal('twist'),
    query: v.object({ mode: v.string(), level: v.string(), seed: v.exactOptional(v.string()) }),
    sets: wholeNumber(),
    seconds: wholeNumber(),
    newBest: v.boolean(),
  }),
  v.object({
    ...cardRound,
    game: v.literal('junior'),
    theme: v.picklist(THEME_IDS),
    size: v.picklist(SIZES),
  }),
  v.object({
    ...anyRound,
    game: v.literal('echo'),
    setup: ECHO_SETUP,
    moves: v.array(v.picklist(MOVES)),
  }),
]);

/** A round of Twist or Junior, or a contest of Echo: its set-up, seed and moves, to be replayed. */
export type SideRound = v.InferOutput<typeof schema>;
export type RoundOf<Game extends SideRound['game']> = Extract<SideRound, { game: Game }>;
export type RoundLink = Pick<SideRound, 'game' | 'query'>;

export const SIDE_ROUNDS: StoredFormat<readonly SideRound[]> = {
  name: 'rounds',
  version: 1,
  schema: listOf(schema),
  initial: [],
};

export function onSameLink(one: RoundLink, other: RoundLink): boolean {
  const text = ({ game, query }: RoundLink): string => [game, Object.entries(query).sort()].join();
  return text(one) === text(other);
}

/** Whether it is the same round, with all the moves of `earlier` and perhaps more. */
export function continues(round: SideRound, earlier: SideRound): boolean {
  return round.id === earlier.id && earlier.moves.every((move, at) => move === round.moves[at]);
}

/** A round under way here gives way only to a later state of itself. */
export function mergeRounds(here: readonly SideRound[], file: readonly SideRound[]): SideRound[] {
  const merged = [...here];
  for (const theirs of file) {
    const place = merged.findIndex((ours) => onSameLink(ours, theirs));
    if (place < 0) merged.push(theirs);
    else if (supersedes(theirs, merged[place])) merged[place] = theirs;
  }
  return merged;
}

function supersedes(theirs: SideRound, ours: SideRound): boolean {
  if (theirs.id !== ours.id) return ours.finished && !theirs.finished;
  return theirs.moves.length > ours.moves.length && continues(theirs, ours);
}

export function roundsLeftOut(
  merged: readonly SideRound[],
  file: readonly SideRound[],
): string | null {
  const { length } = file.filter(
    (theirs) => !theirs.finished && !merged.some((ours) => continues(ours, theirs)),
  );
  return length ? `${counted(length, 'side-game round')} whose link has another round here` : null;
}
