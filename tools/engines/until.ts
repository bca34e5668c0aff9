import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 40_000;

/** Asks until the answer is truthy. */
export async function until<T>(wanted: string, ask: () => T | Promise<T>): Promise<NonNullable<T>> {
  const deadline = Date.now() + PATIENCE;
  while (Date.now() < deadline) {
    const answer = await ask();
    if (answer) return answer;
    await sleep(50);
  }
  throw new Error(`Waited ${PATIENCE / 1000} s in vain for ${wanted}.`);
}
