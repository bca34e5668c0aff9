import {
  EnvironmentProviders,
  Provider,
  inject,
  isDevMode,
  provideAppInitializer,
} from '@angular/core';
import { SwUpdate, provideServiceWorker } from '@angular/service-worker';
import { defer, fromEvent, retry } from 'rxjs';
import { RELOAD_WITH_UPDATE } from '../shared/links';

/** The part of ngsw.json that lists the site's files. */
interface WorkerManifest {
  readonly assetGroups: readonly { readonly installMode: string; readonly urls: string[] }[];
}

/** Milliseconds that the first board has the network to itself. */
const REGISTRATION_DELAY = 2500;
const DICTIONARY = 'library/dictionary.txt';

/** Installs the service worker, and marks the page once it holds all that the game needs. */
export function provideOfflineCopy(): (EnvironmentProviders | Provider)[] {
  return [
    { provide: RELOAD_WITH_UPDATE, useFactory: reloadWithUpdate },
    provideServiceWorker('ngsw-worker.js', {
      enabled: !isDevMode(),
      registrationStrategy: `registerWithDelay:${REGISTRATION_DELAY}`,
    }),
    provideAppInitializer(() => {
      const updates = inject(SwUpdate);
      if (!updates.isEnabled) return;
      defer(() => completeCopy(updates))
        .pipe(retry({ delay: () => fromEvent(window, 'online') }))
        .subscribe(() => (document.documentElement.dataset['offline'] = 'ready'));
    }),
  ];
}

function reloadWithUpdate(): () => Promise<void> {
  const updates = inject(SwUpdate);
  return async () => {
    // Without the new build in hand, the worker would serve this one again.
    if (navigator.serviceWorker?.controller) await updates.checkForUpdate().catch(() => false);
    location.reload();
  };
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
