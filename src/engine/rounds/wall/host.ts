import { sum } from '../../numbers';
import { overlap } from '../../rebus/art/grid';
import { areMatch, matchableSquares } from './matching';
import { Game, Ruling, openGame, rulingOn, viewOf } from './referee';
import { standingActions } from './rules';
import { Action, Skip, WallRefusal, contentsOf } from './state';
import { Seat } from '../../seats';

/** What only the person who runs the wall may do. `rule` is the verdict on a spoken answer. */
export type HostIntent =
  { readonly type: 'rule'; readonly right: boolean } | { readonly type: 'undo' | 'help' } | Skip;

type IsComputer = (seat: Seat) => boolean;

export function hostRuling(
  game: Game,
  intent: HostIntent,
  isComputer: IsComputer,
): Ruling | WallRefusal {
  const seat = game.state.turn;
  switch (intent.type) {
    case 'rule':
      if (!game.rebus) return { refused: 'not-arrived' };
      if (isComputer(seat)) return { refused: 'computer-answers' };
      return rulingOn(game, { seat, type: 'guess', text: '', right: intent.right });
    case 'skip':
      return rulingOn(game, { seat, type: 'skip', ...(intent.timedOut && { timedOut: true }) });
    case 'help':
      return rulingOn(game, { seat, type: 'help', squares: mostHelpfulPair(game) });
    case 'undo':
      return undo(game, isComputer);
  }
}

/** A computer or the clock would only make its move again, so Undo goes back to a person's. */
function undo({ state, actions, rebus }: Game, isComputer: IsComputer): Ruling | WallRefusal {
  const byPerson = ({ type, seat }: Action): boolean =>
    type === 'help' || type === 'skip' || (type !== 'tick' && !isComputer(seat));
  const count = standingActions(actions).reverse().findIndex(byPerson) + 1;
  if (!count) return { refused: 'nothing-to-undo' };
  const game = openGame(state.deal, [...actions, { type: 'undo', count }], rebus);
  return { game, events: [{ type: 'undone' }], view: viewOf(game) };
}

/** A pair, so that no orphan is left. Prizes come before special squares, then the most clue. */
function mostHelpfulPair({ state, rebus }: Game): number[] {
  const left = matchableSquares(state);
  const pairs = left.flatMap((one) =>
    left.flatMap((other) => (one < other && areMatch(state, one, other) ? [[one, other]] : [])),
  );
  const rank = (pair: number[]): number => {
    const [one, other] = contentsOf(state, pair);
    return one.kind !== other.kind ? 0 : one.prize ? 2 : 1;
  };
  const clueBehind = (square: number): number =>
    rebus
      ? sum(rebus.layout.clues.map(({ box }) => overlap(rebus.pieces[square - 1].box, box)))
      : 0;
  const shows = (pair: number[]): number => sum(pair.map(clueBehind));
  return (
    pairs.sort((one, other) => rank(other) - rank(one) || shows(other) - shows(one)).at(0) ?? []
  );
}
