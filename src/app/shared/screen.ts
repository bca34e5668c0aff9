import { DestroyRef, computed, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { STAGE_IN_VIEW } from './stage-in-view';

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  // A refusal leaves the page as it was.
  change.catch(() => undefined);
}

/** Keeps the screen on while `playing` holds, where the browser can. Needs an injection context. */
export function keepScreenAwake(playing: () => boolean): void {
  const visible = inject(STAGE_IN_VIEW);
  const wanted = computed(playing);
  effect((onCleanup) => {
    if (!wanted()) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser drops the lock when the tab is hidden, so it is taken again on each return.
    const watching = visible.subscribe((shown) => {
      release();
      lock = shown ? navigator.wakeLock?.request('screen').catch(() => undefined) : undefined;
    });
    onCleanup(() => {
      watching.unsubscribe();
      release();
    });
  });
}

/**
 * WebKit may keep the old media queries' rules when one resize also changes a query container, as
 * turning a phone does. A changed style sheet makes it match them afresh. Needs an injection context.
 */
export function restyleWhenTurned(): void {
  const sheet = Object.assign(document.createElement('style'), { textContent: ':root {}' });
  document.head.append(sheet);
  inject(DestroyRef).onDestroy(() => sheet.remove());
  fromEvent<MediaQueryListEvent>(matchMedia('(orientation: portrait)'), 'change')
    .pipe(takeUntilDestroyed())
    .subscribe(({ matches }) => (sheet.textContent = `:root { --upright: ${matches} }`));
}
