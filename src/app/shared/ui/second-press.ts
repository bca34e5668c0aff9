import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import { takesText } from './keyboard';

/** Milliseconds from the end of one press to the start of the next: too few to have looked again. */
const TOO_SOON = 400;
/** Pixels that the second press of a pair may stray by. */
const STRAY = { mouse: 10, finger: 30 };

/** These move the focus or spell a square's number, and are pressed in runs. */
const MOVING_KEY = /^(\d|Arrow.+|Tab|Home|End)$/;
/** These act on whatever has the focus. */
const PRESSING_KEY = /^(Enter| |Escape)$/;

interface Press {
  readonly event: Event;
  readonly control: Element | undefined;
  readonly name: string | undefined;
  endedAt: number;
}

/**
 * Drops the second half of a double click, a double tap or a key's bounce, and a held key's repeats,
 * before any page sees them. A quick press still counts if it is somewhere else, or on the same
 * control under the same name, unless that is inside `data-once`. A key counts as a command, and so
 * once, if its handler prevents the default. Needs an injection context.
 */
export function ignoreSecondPresses(): void {
  let first: Press | undefined;
  let dropping = false;

  const begin = (event: Event, isSecond: boolean): void => {
    dropping = isSecond;
    if (isSecond) return event.stopImmediatePropagation();
    const control = controlOf(event.target);
    // A press that was refused has changed nothing, and may be tried again at once.
    const refused = event instanceof PointerEvent && control?.matches('[aria-disabled=true]');
    first = refused
      ? undefined
      : { event, control, name: nameOf(control), endedAt: event.timeStamp };
  };
  const end = (event: Event): void => {
    if (first && !dropping) first.endedAt = event.timeStamp;
  };
  const drop = (event: Event): void => {
    if (!dropping) return;
    event.stopImmediatePropagation();
    event.preventDefault();
  };

  listen('pointerdown', (event) => begin(event, !!first && isSecondTap(first, event)));
  listen('keydown', (event) => {
    begin(event, isHeldEnter(event) || (!!first && isSecondStroke(first, event)));
    drop(event);
  });
  listen('pointerup', end);
  listen('keyup', (event) => {
    end(event);
    dropping = false;
  });
  listen('mousedown', drop);
  // A press beside a dialog that has just opened would close it.
  listen('cancel', drop);
  listen('click', (event) => {
    // A screen reader's click, like a key's, has no count.
    if (event.detail) drop(event);
    dropping = false;
  });
  listen('input', () => {
    if (first?.event instanceof PointerEvent) first = undefined;
  });
}

function isSecondTap(first: Press, event: PointerEvent): boolean {
  if (!(first.event instanceof PointerEvent) || !isTooSoon(first, event)) return false;
  const { x, y } = first.event;
  const stray = event.pointerType === 'mouse' ? STRAY.mouse : STRAY.finger;
  if (Math.hypot(event.x - x, event.y - y) > stray) return false;
  return controlOf(event.target) === first.control
    ? isSpent(first)
    : controlOf(document.elementFromPoint(x, y)) !== first.control;
}

/** It would go on to press whatever the focus moves to next. */
function isHeldEnter({ key, repeat, target }: KeyboardEvent): boolean {
  return repeat && key === 'Enter' && !(target instanceof HTMLTextAreaElement);
}

function isSecondStroke(first: Press, event: KeyboardEvent): boolean {
  const { key, repeat, target } = event;
  const sameKey = first.event instanceof KeyboardEvent && first.event.key === key;
  if (!sameKey || MOVING_KEY.test(key)) return false;
  if (!repeat && !isTooSoon(first, event)) return false;
  const moved = controlOf(target) !== first.control;
  if (takesText(target)) return moved && (repeat || PRESSING_KEY.test(key));
  return first.event.defaultPrevented || (PRESSING_KEY.test(key) && (moved || isSpent(first)));
}

function isTooSoon({ endedAt }: Press, { timeStamp }: Event): boolean {
  return timeStamp - endedAt < TOO_SOON;
}

/** The control is still there, but another press would do something else. */
function isSpent({ control, name }: Press): boolean {
  return nameOf(control) !== name || !!control?.closest('[data-once]');
}

function controlOf(target: EventTarget | null): Element | undefined {
  return target instanceof Element ? (target.closest('button, a, label') ?? target) : undefined;
}

function nameOf(control: Element | undefined): string | undefined {
  return control?.matches('button, a')
    ? (control.getAttribute('aria-label') ?? control.textContent)
    : undefined;
}

function listen<Type extends keyof HTMLElementEventMap>(
  type: Type,
  handle: (event: HTMLElementEventMap[Type]) => void,
): void {
  fromEvent<HTMLElementEventMap[Type]>(window, type, { capture: true })
    .pipe(takeUntilDestroyed())
    .subscribe(handle);
}
