import { runAngular } from './angular';
import { checkBudget } from './budget';
import { addHeadStart } from './head-start';
import { SITE } from './library/paths';
import { writeLicenses } from './licenses';
import { addServiceWorker } from './offline';
import { addSecurityPolicy } from './security-policy';
import { shrinkScripts } from './shrink';

// Merges the chunks that the first page needs, which compress better as one.
const status = runAngular(['build', ...process.argv.slice(2)], { NG_BUILD_OPTIMIZE_CHUNKS: '1' });
if (status !== 0) process.exit(status);

await shrinkScripts(SITE);
addHeadStart(SITE);
writeLicenses(SITE);
addSecurityPolicy(SITE);
addServiceWorker(SITE);
process.exitCode = checkBudget() ? 0 : 1;
