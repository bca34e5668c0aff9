import { Page } from 'playwright-core';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  /** Microseconds. */
  readonly ts: number;
  readonly args: { readonly beginData?: { readonly frame: string } };
}

export interface Layouts {
  /** How many the click caused, up to the end of the first frame. */
  readonly ofClick: number;
  /** When each later one began, in milliseconds before the last prism stopped. */
  readonly inTurn: readonly number[];
  /** How many in the turn were not of the page, but of an SVG image's own document. */
  readonly inImages: number;
}

/** Waits for every animation that has an end. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map(({ finished }) => finished));
  });
}

/** Turns all 30 prisms, and gives the milliseconds between frames until the last one stops. */
export function resetFrames(page: Page): Promise<number[]> {
  return page.evaluate(async () => {
    const frame = (): Promise<number> => new Promise(requestAnimationFrame);
    await frame();
    performance.mark('clicked');
    document.querySelector<HTMLElement>('[data-next]')?.click();
    const times = [await frame()];
    await new Promise((resolve) => setTimeout(resolve));
    performance.mark('started');
    const turns = document
      .getAnimations()
      .filter((turn) => turn instanceof CSSTransition && turn.transitionProperty === 'transform');
    if (turns.length < 30) throw new Error(`Only ${turns.length} prisms turned.`);
    let turning = true;
    void Promise.allSettled(turns.map(({ finished }) => finished)).then(() => {
      performance.mark('stopped');
      turning = false;
    });
    while (turning) times.push(await frame());
    return times.slice(1).map((time, index) => time - times[index]);
  });
}

/** Turns all 30 prisms under a trace. */
export async function resetLayouts(page: Page): Promise<Layouts> {
  const browser = page.context().browser();
  if (!browser) throw new Error('The page has no browser to trace.');
  const session = await page.context().newCDPSession(page);
  const { frameTree } = await session.send('Page.getFrameTree');
  await browser.startTracing(page, { categories: ['devtools.timeline', 'blink.user_timing'] });
  await resetFrames(page);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const [clicked, started, stopped] = ['clicked', 'started', 'stopped'].map((mark) => {
    const event = events.find(({ name }) => name === mark);
    if (!event) throw new Error(`The trace has no mark “${mark}”.`);
    return event;
  });
  const between = (from: TraceEvent, to: TraceEvent): TraceEvent[] =>
    events.filter(
      ({ name, pid, ts }) => name === 'Layout' && pid === from.pid && ts >= from.ts && ts < to.ts,
    );
  const ofPage = ({ args }: TraceEvent): boolean => args.beginData?.frame === frameTree.frame.id;
  const later = between(started, stopped);
  return {
    ofClick: between(clicked, started).filter(ofPage).length,
    inTurn: later.filter(ofPage).map(({ ts }) => (stopped.ts - ts) / 1000),
    inImages: later.filter((event) => !ofPage(event)).length,
  };
}

/** Milliseconds from a real click on a square to the frame in which its turn starts. */
export async function clickToTurn(page: Page, square: number): Promise<number> {
  const button = page.locator(`[data-square="${square}"]`);
  await button.hover();
  const probe = await button.evaluateHandle((element) => ({
    delay: new Promise<number>((resolve, reject) => {
      const timeTurn = async ({ timeStamp }: Event): Promise<number> => {
        const prism = element.firstElementChild;
        while (!prism?.getAnimations().length) {
          if (performance.now() > timeStamp + 10_000) throw new Error('The square did not turn.');
          await new Promise(requestAnimationFrame);
        }
        const { startTime } = await prism.getAnimations()[0].ready;
        return Number(startTime) - timeStamp;
      };
      addEventListener('click', (event) => timeTurn(event).then(resolve, reject), { once: true });
    }),
  }));
  await button.click({ delay: 60 });
  return probe.evaluate(({ delay }) => delay);
}
