import { act, startGame } from '../engine/game/rules';
import { Action, Content, Deal, GameState, Prize } from '../engine/game/state';

export const prize = (name: string, dollars = 100): Prize => ({
  id: name,
  name,
  cents: dollars * 100,
});

const SPECIALS: Record<string, Content> = {
  '*': { kind: 'wild' },
  '<': { kind: 'take' },
  '>': { kind: 'forfeit' },
};

/** A character a square: * Wild, < Take, > Forfeit. Prize A is worth $100, B $200, and so on. */
export function dealOf(layout: string, players: 1 | 2 = 2): Deal {
  return {
    players,
    first: 0,
    carried: players === 2 ? [[], []] : [[]],
    squares: [...layout].map(
      (mark) =>
        SPECIALS[mark] ?? { kind: 'prize', prize: prize(mark, 100 * (mark.charCodeAt(0) - 64)) },
    ),
  };
}

/** Wilds on 1–2, Takes on 3–4, Forfeits on 5–10, then A on 11–12, B on 13–14, and so on. */
export const TIDY = '**<<>>>>>>AABBCCDDEEFFGGHHIIJJ';

/** A number calls that square; a capital letter chooses that prize. */
export type Move = number | string;

export function actionOf(move: Move): Action {
  if (typeof move === 'number') return { type: 'call', square: move };
  if (move === 'pass' || move === 'give-up') return { type: move };
  if (move === 'right' || move === 'wrong')
    return { type: 'guess', text: move, right: move === 'right' };
  return { type: 'transfer', prize: move };
}

export function play(from: Deal | GameState, ...moves: Move[]): GameState {
  return moves.reduce<GameState>(
    (state, move) => {
      const step = act(state, actionOf(move));
      if ('refused' in step) throw new Error(`${move} was refused: ${step.refused}`);
      return step.state;
    },
    'deal' in from ? from : startGame(from),
  );
}
