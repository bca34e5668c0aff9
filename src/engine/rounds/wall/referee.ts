import { Difficulty, Judge } from '../../rebus/puzzle';
import { nextHint } from './hints';
import { act, replay } from './rules';
import { SecretRebus, cluesShowing } from '../../rebus/secret-rebus';
import { Action, Deal, GameEvent, GameState, Intent, SavedAction, WallRefusal } from './state';
import { Seat } from '../../seats';
import { PublicView, publicView } from './view';

/** A game with its secrets in it. Nothing but the referee looks inside. */
export interface Game {
  readonly state: GameState;
  readonly actions: readonly SavedAction[];
  readonly history: readonly GameEvent[];
  /** A board can be played while its rebus is still on its way, but not solved. */
  readonly rebus?: SecretRebus;
}

/** The game to save, and all that the seats may be told. */
export interface Ruling {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  readonly view: PublicView;
}

/** All that a computer in a seat is given. */
export interface Sight {
  readonly view: PublicView;
  /** What everyone has watched happen. */
  readonly history: readonly GameEvent[];
  /** Stands in for eyes, which it lacks: gives the answer if it makes the rebus out. */
  read(makesItOut: (cluesShowing: number, difficulty: Difficulty) => boolean): string | null;
}

/** The refusal of a guess that is in order, but must be sent again with a judge. */
export const NO_JUDGE: WallRefusal = { refused: 'no-judge' };

/** A new game or, given its actions, one that was saved. */
export function openGame(
  deal: Deal,
  actions: readonly SavedAction[] = [],
  rebus?: SecretRebus,
): Game {
  const replayed = replay(deal, actions);
  if (!replayed) throw new Error('This game breaks its own rules.');
  return { state: replayed.state, actions, history: replayed.events, rebus };
}

/** The one way that a seat changes a game: checks the seat, judges a guess, and applies the ruleset. */
export function referee(
  game: Game,
  seat: Seat,
  intent: Intent,
  judge?: Judge,
): Ruling | WallRefusal {
  const action = actionFor(game, seat, intent, judge);
  if ('refused' in action) return action;
  const ruling = rulingOn(game, action);
  const unjudged = action.type === 'guess' && !action.right && !judge;
  return unjudged && 'game' in ruling ? NO_JUDGE : ruling;
}

/** For the referee and a host, whose word an action carries. */
export function rulingOn(game: Game, action: Action): Ruling | WallRefusal {
  const step = act(game.state, action);
  if ('refused' in step) return step;
  const next: Game = {
    ...game,
    state: step.state,
    actions: [...game.actions, action],
    history: [...game.history, ...step.events],
  };
  return { game: next, events: step.events, view: viewOf(next) };
}

export function viewOf({ state, rebus }: Game): PublicView {
  return publicView(state, rebus);
}

export function sightOf(game: Game): Sight {
  const { state, history, rebus } = game;
  return {
    view: viewOf(game),
    history,
    read: (makesItOut) =>
      rebus && makesItOut(cluesShowing(state, rebus), rebus.puzzle.difficulty)
        ? rebus.puzzle.answer
        : null,
  };
}

/** The referee's own fields come last, so that an intent cannot bring a seat or a verdict of its own. */
function actionFor(
  { state, rebus }: Game,
  seat: Seat,
  intent: Intent,
  judge?: Judge,
): Action | WallRefusal {
  if (intent.type !== 'guess' && intent.type !== 'hint') return { ...intent, seat };
  if (intent.type === 'guess') {
    if (!rebus) return { refused: 'not-arrived' };
    const { text } = intent;
    // The answer to the letter needs no judge, so a computer never waits for one.
    const verdict = text === rebus.puzzle.answer ? 'right' : judge?.(rebus.puzzle, text);
    return {
      type: 'guess',
      text,
      seat,
      right: verdict === 'right',
      ...(verdict === 'close' && { close: true }),
    };
  }
  const hint = nextHint(state, rebus);
  return 'refused' in hint ? hint : { ...intent, seat, text: hint.text };
}
