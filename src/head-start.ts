import { fetchFirstPuzzle } from './app/data/library/first-puzzle';

// A small script of its own, which runs well before the app's has arrived. The app does all of this
// again for itself, with every check, and reports any failure then.

fetchFirstPuzzle(location.hash).catch(() => undefined);

try {
  const stored = localStorage.getItem('concentration.settings') ?? '';
  document.documentElement.dataset['look'] = JSON.parse(stored).data.look;
} catch {
  // Nothing is stored yet, so the default look stands.
}
