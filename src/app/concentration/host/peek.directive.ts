import { DestroyRef, Directive, inject } from '@angular/core';
import { DeskService } from './desk.service';

/** A button that peeks for as long as a finger, the mouse, Space or Enter holds it down. */
@Directive({
  selector: 'button[appPeek]',
  host: {
    style: 'user-select: none; -webkit-user-select: none; touch-action: none',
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
  private readonly desk = inject(DeskService);

  constructor() {
    inject(DestroyRef).onDestroy(() => this.hold(false));
  }

  /** The desk lets go when any key comes up. */
  protected hold(held: boolean): void {
    this.desk.peeking.set(held);
  }
}
