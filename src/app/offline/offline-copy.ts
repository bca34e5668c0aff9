// Imports none of the app's own code, which would cut the first script into more requests.
import { EnvironmentInjector, createEnvironmentInjector } from '@angular/core';
import { SwUpdate, provideServiceWorker } from '@angular/service-worker';
import { defer, fromEvent, retry } from 'rxjs';

/** The part of ngsw.json that lists the site's files. */
interface WorkerManifest {
  readonly assetGroups: readonly { readonly installMode: string; readonly urls: string[] }[];
}

const WORKER = 'ngsw-worker.js';
const DICTIONARY = 'library/dictionary.txt';

/** Installs the service worker, and marks the page once it holds all that the game needs. */
export function keepOfflineCopy(parent: EnvironmentInjector): SwUpdate {
  const updates = createEnvironmentInjector([provideServiceWorker(WORKER)], parent).get(SwUpdate);
  // Angular registers the worker only for providers that the app starts with.
  navigator.serviceWorker.register(WORKER).catch((error: unknown) => console.error(error));
  defer(() => completeCopy(updates))
    .pipe(retry({ delay: () => fromEvent(window, 'online') }))
    .subscribe(() => (document.documentElement.dataset['offline'] = 'ready'));
  return updates;
}

/**
 * Away from `localhost` the worker puts off its own fetching until it is idle, and never says when it
 * has finished. So the page asks it for each file, and looks in its cache.
 */
async function completeCopy(updates: SwUpdate): Promise<void> {
  // Waits until the worker controls the page, and until it has any newer build for the next load.
  await updates.checkForUpdate();
  const response = await fetch('ngsw.json', { cache: 'no-cache' });
  const { assetGroups } = (await response.json()) as WorkerManifest;
  const files = assetGroups.flatMap((group) =>
    group.installMode === 'prefetch' ? group.urls : [],
  );
  await Promise.all([...files, 'licenses.txt'].map(storeFile));
  if (workshopWasOpened()) await storeFile(DICTIONARY);
}

async function storeFile(url: string): Promise<void> {
  if (await caches.match(url)) return;
  await (await fetch(url, { priority: 'low' })).blob();
  if (!(await caches.match(url))) throw new Error(`${url} could not be stored.`);
}

/** It may have been opened before the worker was there to keep its dictionary. */
function workshopWasOpened(): boolean {
  return (
    location.hash.startsWith('#/workshop') ||
    performance.getEntriesByType('resource').some(({ name }) => name.endsWith(DICTIONARY))
  );
}
