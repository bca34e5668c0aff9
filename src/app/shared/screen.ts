import { DestroyRef, computed, effect, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { EMPTY, Observable, fromEvent, switchMap } from 'rxjs';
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
    // The browser drops the lock when the tab is hidden, so it is taken again on each return.
    const watching = visible.pipe(switchMap((shown) => (shown ? WAKE_LOCK : EMPTY))).subscribe();
    onCleanup(() => watching.unsubscribe());
  });
}

/** Held while subscribed. WebKit refuses it outside a gesture, so each tap asks again if need be. */
const WAKE_LOCK = new Observable<never>((holder) => {
  let asking = false;
  let lock: WakeLockSentinel | undefined;
  const ask = async (): Promise<void> => {
    if (asking || lock?.released === false) return;
    asking = true;
    const given = (lock = await navigator.wakeLock?.request('screen').catch(() => undefined));
    asking = false;
    if (given) holder.add(() => void given.release());
  };
  void ask();
  for (const gesture of ['click', 'keydown'])
    holder.add(fromEvent(document, gesture, { capture: true }).subscribe(() => void ask()));
});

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
