import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { PADS, Pad } from '../../../engine/side-games/echo';
import { isShortcut, movedIndex } from '../../shared/ui/keyboard';
import { EchoScene } from '../beats';

const FACES: Readonly<Record<Pad, { key: string; shape: string; path: string }>> = {
  yellow: {
    key: 'Q',
    shape: 'star',
    path: 'm50 27 6.5 15.5 16.5 1.5-12.5 11 3.7 16.5L50 63l-14.2 8.5L39.5 55 27 44l16.5-1.5z',
  },
  blue: { key: 'W', shape: 'moon', path: 'M51 29a21 21 0 1 0 19.5 26A17 17 0 0 1 51 29z' },
  green: { key: 'A', shape: 'triangle', path: 'm50 28 20.5 36h-41z' },
  red: {
    key: 'S',
    shape: 'heart',
    path: 'M50 71C38 62 29 54 29 44a11 11 0 0 1 21-4 11 11 0 0 1 21 4c0 10-9 18-21 27z',
  },
};

/** Four studio lamps around the score. */
@Component({
  selector: 'app-pads',
  changeDetection: ChangeDetectionStrategy.OnPush,
  host: { role: 'group', 'aria-label': 'Pads', '(document:keydown)': 'pressByKey($event)' },
  templateUrl: './pads.component.html',
  styleUrl: './pads.component.scss',
})
export class PadsComponent {
  readonly scene = input.required<EchoScene>();
  readonly score = input.required<number>();
  /** Whether it is the player's turn to press. */
  readonly open = input.required<boolean>();
  /** The pad that was pressed a moment ago. */
  readonly held = input.required<Pad | null>();
  /** The pad that should have been pressed. */
  readonly missed = input.required<Pad | null>();
  readonly newBest = input.required<boolean>();
  readonly pressed = output<Pad>();

  protected readonly pads = PADS;
  protected readonly faces = FACES;

  protected pressByKey(event: KeyboardEvent): void {
    const pad = PADS.find((pad) => FACES[pad].key === event.key?.toUpperCase());
    if (pad && !event.repeat && isShortcut(event)) this.pressed.emit(pad);
  }

  protected moveFocus(event: KeyboardEvent, button: HTMLElement, index: number): void {
    const target = movedIndex(event.key, index, 2, PADS.length);
    if (target === undefined || !isShortcut(event)) return;
    event.preventDefault();
    button.parentElement?.querySelectorAll('button')[target].focus();
  }
}
