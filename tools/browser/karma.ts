import { runAngular } from '../angular';
import { ensureChrome } from './chromium';

try {
  const env = { CHROME_BIN: ensureChrome() };
  process.exitCode = runAngular(
    ['test', '--no-watch', '--no-progress', ...process.argv.slice(2)],
    env,
  );
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
