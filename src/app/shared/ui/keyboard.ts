import { afterEveryRender } from '@angular/core';

/** Where an arrow, Home or End moves in a grid of `count` cells; undefined for any other key. */
export function movedIndex(
  key: string,
  index: number,
  columns: number,
  count: number,
): number | undefined {
  const target = new Map([
    ['ArrowLeft', index - 1],
    ['ArrowRight', index + 1],
    ['ArrowUp', index - columns],
    ['ArrowDown', index + columns],
    ['Home', 0],
    ['End', count - 1],
  ]).get(key);
  return target === undefined || (target >= 0 && target < count) ? target : index;
}

const TEXT_BOX =
  'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [type=file])';

export function takesText(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches(TEXT_BOX);
}

/** A key meant for a text box, a dialog or the browser is no shortcut. */
export function isShortcut({ target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const elsewhere = takesText(target) || (target instanceof Element && target.closest('dialog'));
  return !elsewhere && !ctrlKey && !metaKey && !altKey;
}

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

/** What a key reports while an input method has it. Safari gives no other sign at a composition's end. */
const COMPOSING = 229;

/** The key belongs to an input method. */
export function isComposing(event: KeyboardEvent): boolean {
  return event.isComposing || event.keyCode === COMPOSING;
}
