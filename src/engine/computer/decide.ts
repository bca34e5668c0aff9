import { Difficulty } from '../rebus/puzzle';
import { seededRandom } from '../random';
import { Action, GameEvent, TransferKind, sourceSeat } from '../game/state';
import { PublicView } from '../game/view';
import { chooseCall } from './calls';
import { roll } from './chance';
import { recall } from './memory';
import { Skill } from './skills';
import { solveChance } from './solving';
import { takeStock } from './stock';

/** All that the computer is told. Neither the deal nor the answer is here. */
export interface Situation {
  readonly view: PublicView;
  /** What both players have watched happen. */
  readonly history: readonly GameEvent[];
  /** The share of the rebus's clues that can be seen. */
  readonly showing: number;
  readonly difficulty: Difficulty;
}

export type Decision = Action | { readonly type: 'solve' };

/** The move of whoever is in control of an unfinished two-player game. */
export function decide(situation: Situation, skill: Skill, seed: string): Decision {
  const { view, history, showing, difficulty } = situation;
  if (view.transfer) return chooseTransfer(view, view.transfer);
  const random = seededRandom('choice', seed, history.length);
  if (view.mayGuess && roll(random) < solveChance(showing, difficulty, skill)) {
    return { type: 'solve' };
  }
  if (view.phase === 'final') return { type: 'pass' };
  const memory = recall(history, skill, seededRandom('memory', seed, view.turn));
  return chooseCall(view, memory, takeStock(history, view.unmatched), random);
}

function chooseTransfer({ racks, turn }: PublicView, kind: TransferKind): Action {
  const [first] = [...racks[sourceSeat(kind, turn)].prizes].sort((one, other) =>
    kind === 'take' ? other.cents - one.cents : one.cents - other.cents,
  );
  return { type: 'transfer', prize: first.id };
}
