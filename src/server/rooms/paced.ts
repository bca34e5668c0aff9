// Long work shares the event loop with every other room.
import { setImmediate } from 'node:timers/promises';

/** Milliseconds. */
const SLICE = 2;

let lastInLine: Promise<void> = Promise.resolve();

/** Each caller gets a turn of the event loop to itself, so that many long jobs do not add up. */
export function nextTurn(): Promise<void> {
  return (lastInLine = lastInLine.then(() => setImmediate()));
}

/** Like `forEach`, but it lets other work in between slices. */
export async function paced<T>(
  items: readonly T[],
  work: (item: T, index: number) => void,
): Promise<void> {
  await pacedResult(
    (function* () {
      for (const [index, item] of items.entries()) {
        if (index) yield;
        work(item, index);
      }
    })(),
  );
}

/** Runs a job that yields after each small part, and lets other work in between slices. */
export async function pacedResult<T>(job: Generator<unknown, T>): Promise<T> {
  for (let sliceBegan = performance.now(); ;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() - sliceBegan > SLICE) {
      await nextTurn();
      sliceBegan = performance.now();
    }
  }
}
