import * as v from 'valibot';
import { COMPUTER_LEVELS } from '../../../engine/seats';
import { fitsItsRules } from '../../../engine/rounds/wall/deal';
import { openGame } from '../../../engine/rounds/wall/referee';
import { act, replay, startGame } from '../../../engine/rounds/wall/rules';
import { findRuleset } from '../../../engine/rounds/wall/rulesets/rulesets';
import { Tally } from '../../../engine/show/standings';
import { Action, Deal, GameState, SavedAction, Step } from '../../../engine/rounds/wall/state';
import { Refusal } from '../../../engine/refusal';
import type { PackRun } from '../../../engine/packs/play/pack-run';
import { parseRebus } from '../../../engine/rebus/notation';
import { DIFFICULTIES, Puzzle } from '../../../engine/rebus/puzzle';
import { counted } from '../../../words/wording';
import { Schema, StoredFormat, listOf, wholeNumber } from '../storage/stored-format';
import { GameLink, sameLink } from './game-link';

/** Holds the deal itself: a seed would deal differently once the prize list changed. */
export interface SavedGame {
  /** Tells this game from every other in the records, and seeds the computer's chance. */
  readonly id: string;
  readonly link: GameLink;
  /** Games these players finished before this one, and their totals from them. */
  readonly gamesBefore: number;
  readonly tallies: readonly Tally[];
  readonly deal: Deal;
  /** Absent only until the library has answered. */
  readonly puzzle?: Puzzle;
  /** Only in a series that plays a pack through. */
  readonly run?: PackRun;
  readonly actions: readonly SavedAction[];
  /** The Double Play that this game earned has been played. */
  readonly bonusPlayed?: boolean;
  /** When it was dealt or last played, in milliseconds since 1970; 0 if that is not known. */
  readonly playedAt: number;
}

const text = v.string();
const count = v.number();
const prize = v.object({ id: text, name: text, cents: count, drawing: v.optional(text) });

export const SAVED_PUZZLE = v.object({
  id: text,
  answer: text,
  rebus: text,
  category: text,
  difficulty: v.picklist(DIFFICULTIES),
  accepted: v.array(text),
  hint: v.optional(text),
  nearWords: v.optional(v.array(text)),
});

export const SAVED_GAME: Schema<SavedGame> = v.pipe(
  v.object({
    id: text,
    link: v.object({
      players: v.array(text),
      rules: v.optional(text),
      seed: v.optional(text),
      puzzle: v.optional(text),
      pack: v.optional(text),
      shared: v.optional(text),
      computers: v.optional(v.array(v.nullable(v.picklist(COMPUTER_LEVELS)))),
      host: v.optional(v.boolean()),
      match: v.optional(v.boolean()),
      ordered: v.optional(v.boolean()),
    }),
    gamesBefore: count,
    tallies: v.array(v.object({ gamesWon: count, winnings: count, matchWins: count })),
    deal: v.object({
      rules: text,
      first: count,
      squares: v.array(v.object({ kind: text, prize: v.optional(prize) })),
      carried: v.array(v.array(prize)),
      headStart: v.optional(v.array(count)),
      cashpot: v.optional(count),
      speed: v.optional(v.boolean()),
    }),
    puzzle: v.optional(SAVED_PUZZLE),
    run: v.optional(
      v.object({
        played: v.array(v.object({ answer: text, rebus: text, solver: v.optional(count) })),
        waiting: v.array(text),
      }),
    ),
    actions: v.array(
      v.union([
        v.object({ seat: count, type: v.literal('call'), square: count }),
        v.object({ seat: count, type: v.literal('transfer'), prize: text, from: count, to: count }),
        v.object({
          seat: count,
          type: v.literal('guess'),
          text,
          right: v.boolean(),
          close: v.optional(v.boolean()),
        }),
        v.object({ seat: count, type: v.literal('hint'), text }),
        v.object({ seat: count, type: v.literal('use'), token: text }),
        v.object({ seat: count, type: v.literal('help'), squares: v.array(count) }),
        v.object({ seat: count, type: v.picklist(['pass', 'give-up', 'speed', 'buzz', 'tick']) }),
        v.object({ seat: count, type: v.literal('skip'), timedOut: v.optional(v.boolean()) }),
        v.object({ type: v.literal('undo'), count: wholeNumber(1) }),
      ]),
    ),
    bonusPlayed: v.optional(v.boolean()),
    playedAt: wholeNumber(0, Date.UTC(9999, 0)),
  }),
  v.check((game) => isPlayable(game)),
);

/** Before version 3, only the second seat could be a computer's. */
const SAVED_GAME_FROM_VERSION_2: Schema<SavedGame> = v.pipe(
  v.looseObject({ link: v.looseObject({}) }),
  v.transform((game): unknown => {
    const { computer, ...link } = game.link;
    return {
      ...game,
      link: computer === undefined ? link : { ...link, computers: [null, computer] },
    };
  }),
  SAVED_GAME,
);

/** Version 1 had one ruleset and two seats at most, so it named neither. */
export const SAVED_GAME_FROM_VERSION_1: Schema<SavedGame> = v.pipe(
  v.looseObject({
    deal: v.looseObject({}),
    puzzle: v.looseObject({}),
    actions: v.array(v.looseObject({})),
  }),
  v.transform((game): unknown => {
    const dealt = { ...game, deal: { ...game.deal, rules: '1958' }, playedAt: 0 };
    const start = v.safeParse(SAVED_GAME, { ...dealt, actions: [] });
    return start.success && { ...dealt, actions: withSeats(start.output.deal, game.actions) };
  }),
  SAVED_GAME_FROM_VERSION_2,
);

/** Each action was made by whoever the replay finds in control. */
function withSeats(deal: Deal, actions: readonly object[]): object[] {
  let state = startGame(deal);
  return actions.map((old) => {
    const { phase, turn } = state;
    const racks = phase.tag === 'transfer' && {
      from: phase.transfer.from[0],
      to: phase.transfer.to[0],
    };
    const action = { ...old, ...racks, seat: turn };
    // An action that makes no sense fails the schema afterwards.
    const step: Step | Refusal | undefined = act(state, action as Action);
    if (step && 'state' in step) state = step.state;
    return action;
  });
}

/** One game for each link, the latest first, so that two tabs can each resume their own. */
export const SAVED_GAMES: StoredFormat<readonly SavedGame[]> = {
  name: 'games',
  version: 4,
  migrations: {
    1: listOf(SAVED_GAME_FROM_VERSION_1),
    2: listOf(SAVED_GAME_FROM_VERSION_2),
    // Version 3 differs only in that no skip has `timedOut`.
    3: v.unknown(),
  },
  schema: listOf(SAVED_GAME),
  initial: [],
};

function isPlayable({ link, tallies, deal, puzzle, actions }: SavedGame): boolean {
  return (
    fitsItsRules(deal) &&
    findRuleset(link.rules)?.id === deal.rules &&
    [link.players, tallies].every((seats) => seats.length === deal.carried.length) &&
    (!puzzle || parseRebus(puzzle.rebus).ok) &&
    replay(deal, actions) !== null
  );
}

export function stateOf({ deal, actions }: SavedGame): GameState {
  return openGame(deal, actions).state;
}

/** Whether `game` is the same game as `earlier`, with all of its actions and perhaps more. */
export function continues(game: SavedGame, earlier: SavedGame): boolean {
  // Storage may reorder an action's keys, so they are sorted first.
  const [before, after] = [earlier.actions, game.actions.slice(0, earlier.actions.length)].map(
    (list) => JSON.stringify(list.map((action) => Object.entries(action).sort())),
  );
  return game.id === earlier.id && before === after;
}

export function goesFurther(game: SavedGame, earlier: SavedGame): boolean {
  return game.actions.length > earlier.actions.length && continues(game, earlier);
}

/** A link resumes only one game, so the file's is taken if it went further, or none has been played here. */
export function mergeGames(here: readonly SavedGame[], file: readonly SavedGame[]): SavedGame[] {
  const isNew = (game: SavedGame): boolean =>
    !here.some(({ id, link }) => id === game.id || sameLink(link, game.link));
  const replaces = (theirs: SavedGame, ours: SavedGame): boolean =>
    goesFurther(theirs, ours) ||
    (isUntouched(ours) && !isUntouched(theirs) && sameLink(ours.link, theirs.link));
  return [
    ...here.map((ours) => file.find((theirs) => replaces(theirs, ours)) ?? ours),
    ...file.filter(isNew),
  ];
}

function isUntouched({ actions, gamesBefore }: SavedGame): boolean {
  return actions.length === 0 && gamesBefore === 0;
}

export function gamesLeftOut(
  merged: readonly SavedGame[],
  file: readonly SavedGame[],
): string | null {
  const { length } = file.filter((theirs) => !merged.some((ours) => continues(ours, theirs)));
  return length ? `${counted(length, 'saved game')} whose link has a different game here` : null;
}
