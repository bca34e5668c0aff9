import { seededRandom } from '../../src/engine/random';
import { launchChromium } from '../browser/chromium';
import { serveSite } from '../browser/site';
import { Hands } from './hands';
import { Outing, tour } from './outings';
import { purposefulMove } from './purposeful-moves';
import { Watcher } from './watcher';
import { wildMove } from './wild-moves';

export interface Bounds {
  readonly seed: number;
  readonly steps: number;
  readonly seconds: number;
}

export interface Report {
  readonly steps: number;
  readonly reached: readonly string[];
  /** The fault, and the moves that led to it. */
  readonly failure?: string;
}

const WILD_STEPS = 12;
const STEPS_TO_GOAL = 160;
/** One step in this many on the way to a goal is wild. */
const STRAY = 10;
const MOVES_SHOWN = 25;
/** Seconds past the limit after which a page that does not answer is closed. */
const GRACE = 30;

export async function runMonkey({ seed, steps, seconds }: Bounds): Promise<Report> {
  const browser = await launchChromium();
  const site = await serveSite();
  const deadline = Date.now() + seconds * 1000;
  const overdue = setTimeout(() => void browser.close(), (seconds + GRACE) * 1000);
  try {
    const watcher = await Watcher.open(browser, site.url);
    const hands = new Hands(watcher.page, site.url, seededRandom('moves', seed));
    let taken = 0;
    let failure: string | undefined;
    try {
      for await (const step of roam(watcher, hands, seed)) {
        taken++;
        await step();
        await watcher.check();
        if (taken >= steps || Date.now() > deadline) break;
      }
      await watcher.check(true);
    } catch (error) {
      const heading = `Seed ${seed} failed at step ${taken}. ${String(error)}`;
      failure = [heading, 'Last moves:', ...hands.diary.slice(-MOVES_SHOWN)].join('\n  ');
    }
    return { steps: taken, reached: [...watcher.reached].sort(), failure };
  } finally {
    clearTimeout(overdue);
    await browser.close();
    site.close();
  }
}

type Steps = AsyncGenerator<() => Promise<unknown>>;

async function* roam(watcher: Watcher, hands: Hands, seed: number): Steps {
  // Its own chance, so that a seed's order of visits does not depend on the page's timing.
  const random = seededRandom('tour', seed);
  for (;;) {
    for (const outing of tour(random)) {
      yield () => hands.visit(outing.hash);
      yield* pursue(watcher, hands, outing);
      for (let step = 0; step < WILD_STEPS; step++) yield () => wildMove(hands);
      await watcher.check(true);
    }
  }
}

async function* pursue(watcher: Watcher, hands: Hands, { hash, goal }: Outing): Steps {
  for (let step = 0; goal && step < STEPS_TO_GOAL; step++) {
    // Made without waiting, so that it lands in the middle of a turn.
    if (hands.random.below(STRAY) === 0) yield () => wildMove(hands);
    const sight = await watcher.check(true);
    // Finish now leads to the podium from any game, and Play on leads back.
    const atPodium = sight.route === '/summary';
    if (sight.route === goal && (atPodium || sight.phase === 'over')) return;
    const onCourse = atPodium || sight.route === goal || hash.startsWith(`#${sight.route}?`);
    yield () => (onCourse ? purposefulMove(hands, sight) : hands.visit(hash));
  }
}
