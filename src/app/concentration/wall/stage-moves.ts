// The beats that move the wall and the racks.
import { withoutToken } from '../../../engine/rounds/wall/matching';
import { withoutCopy } from '../../../engine/rounds/wall/state';
import { Prize } from '../../../engine/prize';
import { Seat } from '../../../engine/seats';
import { Rack } from '../../../engine/rounds/wall/view';
import { CUES } from '../../shared/sound/cues';
import { Beat } from '../../shared/timeline';
import { Scene, SquareScene } from './scene';

export type StageBeat = Beat<Scene>;

/** Turns the squares with these numbers; given none, turns them all in a ripple. */
export function turn(
  numbers: readonly number[] | undefined,
  to: (index: number) => SquareScene,
): StageBeat {
  return {
    sound: CUES.turn,
    show: ({ squares }) => ({
      ripple: !numbers,
      squares: squares.map((square, index) =>
        (numbers?.includes(index + 1) ?? true) ? { ...square, ...to(index) } : square,
      ),
    }),
  };
}

export function changeRack(seat: Seat, change: (rack: Rack) => Partial<Rack>): StageBeat {
  return {
    show: ({ racks }) => ({
      racks: racks.map((rack, owner) => (owner === seat ? { ...rack, ...change(rack) } : rack)),
    }),
  };
}

export function addPrizes(seat: Seat, added: readonly Prize[]): StageBeat {
  return changeRack(seat, ({ prizes }) => ({ prizes: [...prizes, ...added] }));
}

export function removePrize(seat: Seat, prize: Prize): StageBeat {
  return changeRack(seat, ({ prizes }) => ({ prizes: withoutCopy(prizes, prize.id) }));
}

export function addTokens(seat: Seat, added: readonly string[]): StageBeat {
  return changeRack(seat, ({ tokens = [] }) => ({ tokens: [...tokens, ...added] }));
}

export function removeToken(seat: Seat, token: string): StageBeat {
  return changeRack(seat, ({ tokens = [] }) => ({ tokens: withoutToken(tokens, token) }));
}
