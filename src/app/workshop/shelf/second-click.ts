import { ElementRef, inject } from '@angular/core';

/** Milliseconds. A phone may not count a double tap's clicks, so they are timed too. */
const DOUBLE_CLICK = 500;

/**
 * For a click that takes its own button away, so that a second would land on whatever moved there.
 * Give that click to the function returned, and the component ignores the rest of the double click.
 * Needs an injection context.
 */
export function injectSecondClickGuard(): (first: MouseEvent) => void {
  let guarded: MouseEvent | null = null;
  inject<ElementRef<HTMLElement>>(ElementRef).nativeElement.addEventListener(
    'click',
    (click) => {
      // A key's click has a count of 0.
      const isRepeat =
        guarded &&
        click.detail > 0 &&
        (click.detail > 1 || click.timeStamp - guarded.timeStamp < DOUBLE_CLICK);
      if (isRepeat) {
        click.stopPropagation();
        click.preventDefault();
      } else guarded = null;
    },
    { capture: true },
  );
  return (first) => (guarded = first);
}
