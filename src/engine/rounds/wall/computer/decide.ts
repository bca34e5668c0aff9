import { Sight } from '../referee';
import { rulesetOf } from '../rulesets/rulesets';
import { Intent, Transfer } from '../state';
import { Seat } from '../../../seats';
import { PublicView, rackTotal } from '../view';
import { Random, seededRandom } from '../../../random';
import { chooseCall } from './calls';
import { recall } from './memory';
import { Skill, roll, solveChance } from './skills';
import { takeStock } from './stock';

/** The share of the squares still closed from which there may be no later match. */
const LATE = 0.3;
/** A speed round is worth this many of an ordinary game's tries at the rebus. */
const SPEED_TRIES = 3;

/** The move of the seat in control. The same sight and seed always give the same intent. */
export function decide(sight: Sight, skill: Skill, seed: string): Intent {
  const { view, history, read } = sight;
  if (view.transfer) {
    return chooseTransfer(view, view.transfer, seededRandom('transfer', seed, history.length));
  }
  if (view.speed) {
    const text = readAtSpeed(sight, view.turn, skill, seed);
    return text ? { type: 'guess', text } : { type: 'pass' };
  }
  // A token and its transfer are left out, so that spending one does not change its mind.
  const spent = history.filter(({ type }) => type === 'token-used').length;
  const random = seededRandom('choice', seed, history.length - 2 * spent);
  const answer =
    view.mayGuess &&
    read((showing, difficulty) => roll(random) < solveChance(showing, difficulty, skill));
  // A prize counts only for the winner, and one that is taken early can be taken back.
  const endIsNear = answer || view.unmatched < view.squares.length * LATE;
  if (view.mayUse && endIsNear) return { type: 'use', token: view.mayUse };
  if (answer) return { type: 'guess', text: answer };
  if (view.phase === 'final') return { type: view.mayPass ? 'pass' : 'give-up' };
  const { shape } = rulesetOf(view);
  const memory = recall(history, shape, skill, seededRandom('memory', seed, view.turn));
  return chooseCall(sight, memory, takeStock(view, history), random);
}

/** Its luck is drawn once for the round, so it makes a rebus out at some point and from then on. */
export function readAtSpeed(
  { read }: Sight,
  seat: Seat,
  skill: Skill,
  seed: string,
): string | null {
  const luck = roll(seededRandom('speed', seed, seat));
  return read(
    (showing, difficulty) =>
      luck < 1 - (1 - solveChance(showing, difficulty, skill)) ** SPEED_TRIES,
  );
}

/** Takes the dearest prize on offer, and forfeits its cheapest to the poorest rack. Lots settle a tie. */
function chooseTransfer({ racks }: PublicView, transfer: Transfer, random: Random): Intent {
  const dearestFirst = transfer.kind === 'take' ? 1 : -1;
  const [{ id, from }] = random
    .shuffle(transfer.from)
    .flatMap((seat) => racks[seat].prizes.map((prize) => ({ ...prize, from: seat })))
    .sort((one, other) => dearestFirst * (other.cents - one.cents));
  const [to] = random
    .shuffle(transfer.to)
    .sort((one, other) => rackTotal(racks[one]) - rackTotal(racks[other]));
  return { type: 'transfer', prize: id, from, to };
}
