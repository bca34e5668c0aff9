import { Page } from 'playwright-core';

const SETTLING = 500;

/** In milliseconds; 0 if none reached 50, the shortest that a browser reports. */
export async function longestTaskDuring(page: Page, act: () => Promise<void>): Promise<number> {
  await page.waitForTimeout(SETTLING);
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    return durations;
  });
  await act();
  await page.waitForTimeout(SETTLING);
  return Math.max(0, ...(await tasks.jsonValue()));
}
