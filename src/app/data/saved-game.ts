import * as v from 'valibot';
import { replay, startGame } from '../../engine/game/rules';
import { Tally } from '../../engine/game/series';
import { Action, Deal, GameState, SQUARES } from '../../engine/game/state';
import { parseRebus } from '../../engine/rebus/notation';
import { DIFFICULTIES, Puzzle } from '../../engine/rebus/puzzle';
import { GameLink, LEVELS } from './game-link';
import { StoredFormat } from './storage/stored-format';

/** Holds the deal itself: a seed would deal differently once the prize list changed. */
export interface SavedGame {
  /** Tells this game from every other in the records, and seeds the computer's chance. */
  readonly id: string;
  readonly link: GameLink;
  /** Games these players finished before this one, and their totals from them. */
  readonly gamesBefore: number;
  readonly tallies: readonly Tally[];
  readonly deal: Deal;
  readonly puzzle: Puzzle;
  readonly actions: readonly Action[];
}

const text = v.string();
const count = v.number();
const prize = v.object({ id: text, name: text, cents: count });

const savedGame = v.object({
  id: text,
  link: v.object({
    players: v.array(text),
    seed: v.optional(text),
    puzzle: v.optional(text),
    pack: v.optional(text),
    shared: v.optional(text),
    computer: v.optional(v.picklist(LEVELS)),
    match: v.optional(v.boolean()),
  }),
  gamesBefore: count,
  tallies: v.array(v.object({ gamesWon: count, winnings: count, matchWins: count })),
  deal: v.object({
    players: v.picklist([1, 2]),
    first: v.picklist([0, 1]),
    squares: v.array(
      v.union([
        v.object({ kind: v.picklist(['prize']), prize }),
        v.object({ kind: v.picklist(['wild', 'take', 'forfeit']) }),
      ]),
    ),
    carried: v.array(v.array(prize)),
  }),
  puzzle: v.object({
    id: text,
    answer: text,
    rebus: text,
    category: text,
    difficulty: v.picklist(DIFFICULTIES),
    accepted: v.array(text),
    nearWords: v.array(text),
  }),
  actions: v.array(
    v.union([
      v.object({ type: v.picklist(['call']), square: count }),
      v.object({ type: v.picklist(['transfer']), prize: text }),
      v.object({ type: v.picklist(['guess']), text, right: v.boolean() }),
      v.object({ type: v.picklist(['hint']), text }),
      v.object({ type: v.picklist(['pass', 'give-up']) }),
    ]),
  ),
});

function isPlayable({ link, tallies, deal, puzzle, actions }: SavedGame): boolean {
  const hasTransfers = deal.squares.some(({ kind }) => kind === 'take' || kind === 'forfeit');
  return (
    [link.players, tallies, deal.carried].every((seats) => seats.length === deal.players) &&
    deal.first < deal.players &&
    deal.squares.length === SQUARES &&
    (deal.players === 2 || !hasTransfers) &&
    parseRebus(puzzle.rebus).ok &&
    replay(deal, actions) !== null
  );
}

export const SAVED_GAME: v.GenericSchema<unknown, SavedGame> = v.pipe(
  savedGame,
  v.check((game) => isPlayable(game)),
);

/** One game for each link, the latest first, so that two tabs can each resume their own. */
export const SAVED_GAMES: StoredFormat<readonly SavedGame[]> = {
  name: 'games',
  version: 1,
  schema: v.array(SAVED_GAME),
  initial: [],
};

export function stateOf({ deal, actions }: SavedGame): GameState {
  return replay(deal, actions) ?? startGame(deal);
}
