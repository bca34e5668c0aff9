import { Driver } from './driver';
import { until } from './until';

/** Commits one fault of each kind, so that a browser which reports none cannot pass by silence. */
export async function proveFaultsAreHeard(driver: Driver): Promise<void> {
  await driver.evaluate(`void setTimeout(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: '0' }));
    console.error('logged on purpose');
    throw new Error('thrown on purpose');
  })`);
  for (const sign of [/Content.Security.Policy/, /logged on purpose/, /thrown on purpose/]) {
    await until(`a report of ${sign}`, async () => {
      // WebKit hands over its faults only when it is next asked something.
      await driver.evaluate('0');
      return driver.faults.some((fault) => sign.test(fault));
    });
  }
}
