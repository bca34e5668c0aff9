import { range } from '../numbers';
import { Random, seededRandom } from '../random';
import { Card, CardFace } from './card-table';

export interface TwistLevel {
  /** Counting from 1, as links do. */
  readonly number: number;
  readonly sets: number;
  /** Cards in a set. */
  readonly size: number;
}

/** The faces of one set. If they are fewer than its cards, they repeat. */
export type Faces = readonly CardFace[];

export interface Mode {
  /** Its name in links and in storage. */
  readonly id: string;
  readonly name: string;
  readonly rule: string;
  readonly levels: readonly TwistLevel[];
  /** For levels that differ in more than size. */
  readonly levelNames?: readonly string[];
  readonly example: { readonly good: Faces; readonly bad: Faces };
  /** The sets that a round may draw from: at least as many as the level needs. */
  stock(level: TwistLevel, random: Random): readonly Faces[];
}

export function levels(...shapes: readonly [sets: number, size: number][]): TwistLevel[] {
  return shapes.map(([sets, size], index) => ({ number: index + 1, sets, size }));
}

export function deal(mode: Mode, level: TwistLevel, seed: string): Card<CardFace>[] {
  const random = seededRandom('twist', seed);
  const sets = random.shuffle(mode.stock(level, random)).slice(0, level.sets);
  return random.shuffle(
    sets.flatMap((faces) =>
      range(level.size).map((index) => ({
        value: faces[0].label,
        face: faces[index % faces.length],
      })),
    ),
  );
}
