import { afterEveryRender } from '@angular/core';

export interface FocusMoment {
  /** The phase is new, or this is the first render. */
  readonly arrived: boolean;
  /** Whatever had the focus has left the page. */
  readonly lost: boolean;
}

/** Offers to move the focus after each render, unless a dialog has it. Needs an injection context. */
export function keepFocus<Phase>(
  phase: () => Phase,
  place: (phase: Phase, moment: FocusMoment) => void,
): void {
  let before: Phase | undefined;
  afterEveryRender(() => {
    const now = phase();
    const arrived = now !== before;
    before = now;
    const focused = document.activeElement;
    if (!focused?.closest('dialog[open]')) place(now, { arrived, lost: focused === document.body });
  });
}
