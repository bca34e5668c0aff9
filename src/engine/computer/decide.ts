import { Sight } from '../game/referee';
import { rulesetOf } from '../game/rulesets';
import { Intent, Transfer } from '../game/state';
import { PublicView, rackTotal } from '../game/view';
import { seededRandom } from '../random';
import { chooseCall } from './calls';
import { recall } from './memory';
import { Skill, roll, solveChance } from './skills';
import { takeStock } from './stock';

/** The move of the seat in control. The same sight and seed always give the same intent. */
export function decide({ view, history, read }: Sight, skill: Skill, seed: string): Intent {
  if (view.transfer) return chooseTransfer(view, view.transfer);
  const random = seededRandom('choice', seed, history.length);
  const answer =
    view.mayGuess &&
    read((showing, difficulty) => roll(random) < solveChance(showing, difficulty, skill));
  if (answer) return { type: 'guess', text: answer };
  if (view.phase === 'final') return { type: 'pass' };
  const { shape } = rulesetOf(view);
  const memory = recall(history, shape, skill, seededRandom('memory', seed, view.turn));
  return chooseCall(view, memory, takeStock(view, history), random);
}

/** Takes the dearest prize on offer, and forfeits its cheapest to the poorest rack. */
function chooseTransfer({ racks }: PublicView, transfer: Transfer): Intent {
  const dearestFirst = transfer.kind === 'take' ? 1 : -1;
  const [{ id, from }] = transfer.from
    .flatMap((seat) => racks[seat].prizes.map((prize) => ({ ...prize, from: seat })))
    .sort((one, other) => dearestFirst * (other.cents - one.cents));
  const [to] = [...transfer.to].sort(
    (one, other) => rackTotal(racks[one]) - rackTotal(racks[other]),
  );
  return { type: 'transfer', prize: id, from, to };
}
