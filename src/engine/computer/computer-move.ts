import { Layout } from '../rebus/art/layout';
import { Puzzle } from '../rebus/puzzle';
import { Level } from '../../app/data/game-link';
import { act, startGame } from '../game/rules';
import { Action, GameEvent, GameState, squaresUp } from '../game/state';
import { openSquares, publicView } from '../game/view';
import { SavedGame } from '../../app/data/saved-game';
import { LoadedGame } from '../../app/concentration/loaded-game';
import { decide } from './decide';
import { SKILLS } from './skills';
import { cluesShowing } from './solving';

/** The thinking time before each kind of move, in reading times. */
const PAUSE = { firstCall: 0.75, nextCall: 0.55, ponder: 1.1 } as const;

/** A game with its secrets still in it. */
export interface Position {
  readonly state: GameState;
  readonly history: readonly GameEvent[];
  readonly puzzle: Pick<Puzzle, 'answer' | 'difficulty'>;
  readonly layout: Layout;
}

/** Depends only on the saved game, so a reload changes nothing. `pause` is in milliseconds. */
export function computerMove(
  { saved, state, artwork }: LoadedGame,
  readingTime: number,
): { action: Action; pause: number } {
  const { link, puzzle } = saved;
  if (!link.computer) throw new Error('No computer is playing this game.');
  const seed = link.seed === undefined ? saved.id : `${link.seed} ${saved.gamesBefore}`;
  const position = { state, history: historyOf(saved), puzzle, layout: artwork.layout };
  const action = chooseAction(position, link.computer, seed);
  const call = squaresUp(state).length ? 'nextCall' : 'firstCall';
  return { action, pause: readingTime * PAUSE[action.type === 'call' ? call : 'ponder'] };
}

/** Tells the computer what is public, and speaks the answer for it if it solves. */
export function chooseAction(position: Position, level: Level, seed: string): Action {
  const { state, history, puzzle, layout } = position;
  const view = publicView(state);
  const clues = layout.clues.map(({ box }) => box);
  const showing = cluesShowing(clues, openSquares(view));
  const situation = { view, history, showing, difficulty: puzzle.difficulty };
  const decision = decide(situation, SKILLS[level], seed);
  return decision.type === 'solve' ? { type: 'guess', text: puzzle.answer, right: true } : decision;
}

export function historyOf({ deal, actions }: Pick<SavedGame, 'deal' | 'actions'>): GameEvent[] {
  let state = startGame(deal);
  return actions.flatMap((action) => {
    const step = act(state, action);
    if ('refused' in step) throw new Error(step.refused);
    state = step.state;
    return step.events;
  });
}
