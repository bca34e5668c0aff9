import { DestroyRef, Directive, inject, input } from '@angular/core';
import { HostDesk } from './host-desk';
import { COMMANDS, Command } from './keys';

@Directive({
  selector: 'button[appCommand]',
  host: {
    type: 'button',
    '[attr.aria-keyshortcuts]': 'commands[appCommand()].key',
    '[attr.aria-disabled]': 'desk.refuses(appCommand())',
    '(click)': 'desk.run(appCommand())',
  },
})
export class CommandDirective {
  readonly appCommand = input.required<Command>();

  protected readonly desk = inject(HostDesk);
  protected readonly commands = COMMANDS;
}

/** A button that peeks for as long as a finger, the mouse, Space or Enter holds it down. */
@Directive({
  selector: 'button[appPeek]',
  host: {
    type: 'button',
    style:
      'user-select: none; -webkit-user-select: none; -webkit-touch-callout: none; touch-action: none',
    title: 'Hold to see the answer',
    '(pointerdown)': 'peek.hold($event.button === 0)',
    '(keydown.space)': 'peek.hold(true)',
    '(keydown.enter)': 'peek.hold(true)',
    '(pointerup)': 'peek.hold(false)',
    '(pointerleave)': 'peek.hold(false)',
    '(pointercancel)': 'peek.hold(false)',
    '(contextmenu)': '$event.preventDefault()',
  },
})
export class PeekDirective {
  /** It lets go by itself when any key comes up. */
  protected readonly peek = inject(HostDesk).peek;

  constructor() {
    inject(DestroyRef).onDestroy(() => this.peek.hold(false));
  }
}
