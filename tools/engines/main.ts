import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { serveSite } from '../browser/site';
import { inProject } from '../library/paths';
import { Driver, proveFaultsAreHeard } from './driver';
import { playGame } from './game';
import { visitPages } from './pages';
import { openChromium, openFirefox } from './playwright';
import { Visitor } from './visitor';
import { openWebKit } from './webkit';

const ENGINES: Record<string, () => Promise<Driver>> = {
  chromium: openChromium,
  firefox: openFirefox,
  webkit: openWebKit,
};

const LOOKS = {
  classic: { look: 'classic' },
  syndicated: { look: 'syndicated' },
  'two-tone': { twoTone: true },
};

async function tour(engine: string, url: string): Promise<void> {
  const driver = await ENGINES[engine]();
  const folder = inProject('screenshots', engine);
  try {
    console.log(`${engine}: ${driver.version}, screenshots in ${folder}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    const visitor = new Visitor(driver, url, folder);
    const passed = (part: string): void => {
      if (driver.faults.length) throw new Error(`Errors were reported during ${part}.`);
      console.log(`  passed ${part}`);
    };
    for (const [name, settings] of Object.entries(LOOKS)) {
      await playGame(visitor, name, settings);
      passed(`a ${name} game`);
    }
    await visitPages(visitor);
    passed('home, options, the workshop, Twist, Junior and Echo');
    await proveFaultsAreHeard(driver);
  } catch (error) {
    for (const fault of driver.faults) console.error(`  ${fault}`);
    // The first error is the one to report, even if the browser has gone.
    await driver.screenshot(join(folder, 'failure.png')).catch(() => undefined);
    throw error;
  } finally {
    await driver.close();
  }
}

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function main(asked: string[]): Promise<void> {
  const known = Object.keys(ENGINES);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    throw new Error(`There is no engine called "${unknown}". Choose from: ${known.join(', ')}.`);
  }
  const site = await serveSite();
  for (const engine of asked.length ? asked : known) {
    await tour(engine, site.url).catch((error: Error) =>
      fail(`${engine} failed: ${error.message}`),
    );
  }
  site.close();
}

await main(process.argv.slice(2)).catch((error: Error) => fail(error.message));
