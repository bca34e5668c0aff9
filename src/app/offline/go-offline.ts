interface WorkerManifest {
  readonly assetGroups: readonly { readonly name: string; readonly urls: readonly string[] }[];
}

const AT_ONCE = 4;

/**
 * Installs the service worker, then draws the library through it. The worker could fetch the library
 * itself, but it does so one file at a time, and on a local address it holds up the page meanwhile.
 */
export async function goOffline(): Promise<void> {
  const workers = navigator.serviceWorker;
  await workers.register('ngsw-worker.js');
  if (!workers.controller) {
    await new Promise((claimed) =>
      workers.addEventListener('controllerchange', claimed, { once: true }),
    );
  }
  const manifest = (await (
    await fetch('ngsw.json', { cache: 'no-cache' })
  ).json()) as WorkerManifest;
  const waiting = manifest.assetGroups.flatMap(({ name, urls }) =>
    name === 'library' ? urls : [],
  );
  const fetchRest = async (): Promise<void> => {
    for (let url = waiting.shift(); url; url = waiting.shift()) {
      if (!(await caches.match(url))) await keep(url);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchRest));
  // The workshop may have been opened before the worker was there to keep its dictionary.
  const dictionary = performance
    .getEntriesByType('resource')
    .find(({ name }) => name.endsWith('dictionary.txt'));
  if (dictionary || location.hash.startsWith('#/workshop')) await keep('library/dictionary.txt');
  document.documentElement.dataset['offline'] = 'ready';
}

async function keep(url: string): Promise<void> {
  const response = await fetch(url, { priority: 'low' });
  if (!response.ok) throw new Error(`${url} could not be fetched.`);
  await response.arrayBuffer();
}
