import { DestroyRef, Directive, WritableSignal, inject, input } from '@angular/core';

/** A button that peeks for as long as a finger, the mouse, Space or Enter holds it down. */
@Directive({
  selector: 'button[appPeek]',
  host: {
    style:
      'user-select: none; -webkit-user-select: none; -webkit-touch-callout: none; touch-action: none',
    title: 'Hold to see the answer',
    '(pointerdown)': 'hold($event.button === 0)',
    '(keydown.space)': 'hold(true)',
    '(keydown.enter)': 'hold(true)',
    '(pointerup)': 'hold(false)',
    '(pointerleave)': 'hold(false)',
    '(pointercancel)': 'hold(false)',
    '(contextmenu)': '$event.preventDefault()',
  },
})
export class PeekDirective {
  /** The desk's own flag. An output could not let go as the button is destroyed. */
  readonly appPeek = input.required<WritableSignal<boolean>>();

  constructor() {
    inject(DestroyRef).onDestroy(() => this.hold(false));
  }

  /** The desk lets go when any key comes up. */
  protected hold(held: boolean): void {
    this.appPeek().set(held);
  }
}
