import { DestroyRef, Directive, inject, input } from '@angular/core';
import { Peek } from './peek';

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
  /** An output could not let go as the button is destroyed. */
  readonly appPeek = input.required<Peek>();

  constructor() {
    inject(DestroyRef).onDestroy(() => this.hold(false));
  }

  /** `Peek` lets go by itself when any key comes up. */
  protected hold(held: boolean): void {
    this.appPeek().hold(held);
  }
}
