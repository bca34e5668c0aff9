import { Content, GameEvent, Sighting } from '../state';
import { Random } from '../../../random';
import { Shape, squareCount } from '../../../rebus/art/grid';
import { Skill, roll } from './skills';

/** What the computer believes is under each square that it remembers. It may be wrong. */
export type Memory = ReadonlyMap<number, Content>;

/** What the latest sight of a square left behind. */
interface Trace {
  readonly square: number;
  readonly content: Content;
  /** Where it is remembered as lying. */
  readonly place: number;
  readonly turn: number;
  readonly sightings: number;
  /** The trace is lost once its strength falls to this. Drawn once, so it never comes back. */
  readonly threshold: number;
}

/**
 * Chance is drawn in the order of the calls, and traces fade only when control changes. So the
 * same `random` with a longer history gives the same mind a little later, never a different one.
 */
export function recall(
  history: readonly GameEvent[],
  shape: Shape,
  skill: Skill,
  random: Random,
): Memory {
  const sightings = new Map<number, number>();
  let traces: Trace[] = [];
  let up: number[] = [];
  let turn = 0;
  const see = ({ square, content }: Sighting): void => {
    const seen = (sightings.get(square) ?? 0) + 1;
    sightings.set(square, seen);
    const place =
      roll(random) < skill.confusion / seen ? random.pick(neighbours(square, shape)) : square;
    // Seeing a square puts right any mistake about it.
    traces = traces.filter((trace) => trace.square !== square && trace.place !== square);
    traces.push({ square, content, place, turn, sightings: seen, threshold: roll(random) });
  };
  for (const event of history) {
    if (event.type === 'missed' || event.type === 'passed') turn++;
    if ('squares' in event || event.type === 'helped') up = [];
    if (event.type === 'head-start') event.shown.forEach(see);
    // It opened on the spot, so it cannot be mistaken for a closed square beside it.
    if (event.type === 'free-look') traces = traces.filter(({ square }) => square !== event.square);
    if (event.type !== 'called') continue;
    up.push(event.square);
    see(event);
  }
  // A square that is still up is in plain sight, and cannot be misplaced.
  const kept = traces.filter(
    (trace) => !up.includes(trace.square) && strength(trace, turn, skill) > trace.threshold,
  );
  return new Map(kept.map(({ place, content }) => [place, content]));
}

function strength({ turn, sightings }: Trace, now: number, skill: Skill): number {
  const noticed = 1 - (1 - skill.attention) ** sightings;
  return noticed * skill.retention ** ((now - turn) / sightings);
}

function neighbours(square: number, shape: Shape): number[] {
  const { columns } = shape;
  const column = (square - 1) % columns;
  return [
    square - columns,
    square + columns,
    ...(column > 0 ? [square - 1] : []),
    ...(column < columns - 1 ? [square + 1] : []),
  ].filter((other) => other >= 1 && other <= squareCount(shape));
}
