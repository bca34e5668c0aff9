import { ElementRef, Signal, effect, inject, signal } from '@angular/core';
import { fromEvent, merge } from 'rxjs';

/**
 * How many pixels the host element must rise to clear an on-screen keyboard while `typing`. iOS
 * ignores `interactive-widget` and lays its keyboard over the page, where only `visualViewport`
 * shows it. Needs an injection context.
 */
export function liftAboveKeyboard(typing: Signal<boolean>): Signal<number> {
  const host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  const lift = signal(0);
  effect((onCleanup) => {
    const visible = window.visualViewport;
    if (!typing() || !visible) return;
    const watching = merge(fromEvent(visible, 'resize'), fromEvent(visible, 'scroll')).subscribe(
      () => {
        // Offsets ignore the lift that is already applied.
        const bottom = host.offsetTop + host.offsetHeight;
        lift.set(Math.max(0, Math.ceil(bottom - visible.pageTop - visible.height)));
      },
    );
    onCleanup(() => {
      watching.unsubscribe();
      lift.set(0);
    });
  });
  return lift.asReadonly();
}
