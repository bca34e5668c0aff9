import { Lettering } from '../art/artwork';
import { MAX_BLANK_SQUARES, MIN_PICTURE, blanksIn, layOut } from '../art/layout';
import { Clue, MAX_ROWS, Rebus } from '../notation';
import { range, sum } from '../../numbers';

export interface Arrangement {
  readonly rebus: Rebus;
  /** The side of a picture in the most crowded row. */
  readonly smallest: number;
  /** 0 when the board is filled with large pictures and no word is broken. */
  readonly cost: number;
}

const BROKEN_WORD = 4;
/** Against the squares of the rows' widths. */
const BROKEN_WORD_WHEN_BALANCING = 4;

/** Breaks clues into the rows that fill the board best. */
export function arrange(clues: Rebus, lettering: Lettering): Arrangement {
  const width = sum(clues.map(roughWidth));
  const ideal = Math.sqrt(width * 0.85);
  const counts = range(Math.min(MAX_ROWS, clues.length))
    .map((index) => index + 1)
    .filter((count) => count > 1 || clues.length < 3)
    .sort((one, other) => Math.abs(one - ideal) - Math.abs(other - ideal));
  let best: Arrangement = { rebus: clues, smallest: 0, cost: Infinity };
  for (const count of counts.slice(0, 2)) {
    for (const breakCost of [1000, BROKEN_WORD_WHEN_BALANCING]) {
      const starts = balancedStarts(clues, count, breakCost);
      const rebus = clues.map((clue, index) => ({ ...clue, startsRow: starts.includes(index) }));
      const next = judge(rebus, lettering);
      if (next.cost < best.cost) best = next;
      if (best.cost < BROKEN_WORD) break;
    }
    if (best.cost === 0) break;
  }
  return best;
}

function judge(rebus: Rebus, lettering: Lettering): Arrangement {
  const layout = layOut(rebus, lettering);
  const { smallest } = layout;
  const cost =
    BROKEN_WORD * rebus.filter((clue) => clue.startsRow && clue.joined).length +
    0.4 * Math.max(0, blanksIn(layout) - MAX_BLANK_SQUARES) +
    0.08 * Math.max(0, MIN_PICTURE - smallest);
  return { rebus, smallest, cost };
}

/** In picture widths, with the gap before it. */
function roughWidth({ kind, text, joined }: Clue): number {
  const letters = text.length + (kind === 'name' ? 1 : 0);
  return (kind === 'picture' ? 1 : 0.25 + 0.25 * letters) + (joined ? 0.3 : 0.5);
}

/** The first clue of each of `count` rows that are as even as they can be. */
function balancedStarts(clues: Rebus, count: number, breakCost: number): number[] {
  const edges = [0];
  clues.forEach((clue, index) => edges.push(edges[index] + roughWidth(clue)));
  let upTo = edges.map((_, end) => ({ starts: [] as number[], cost: end ? Infinity : 0 }));
  for (let row = 0; row < count; row++) {
    const before = upTo;
    upTo = edges.map((edge, end) => {
      let best = { starts: [] as number[], cost: Infinity };
      for (let start = 0; start < end; start++) {
        const cost =
          before[start].cost + (edge - edges[start]) ** 2 + (clues[start].joined ? breakCost : 0);
        if (cost < best.cost) best = { starts: [...before[start].starts, start], cost };
      }
      return best;
    });
  }
  return upTo[clues.length].starts;
}
