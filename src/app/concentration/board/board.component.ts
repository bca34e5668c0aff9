import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  input,
  output,
  signal,
  viewChildren,
} from '@angular/core';
import { Box, CANVAS } from '../../../engine/rebus/art/grid';
import { isShortcut, movedIndex } from '../../shared/ui/grid-keys';
import { COLUMNS } from '../../../engine/game/state';
import { SquareScene, contentName } from '../show/scene';
import { TrilonComponent } from '../trilon/trilon.component';

/** Digits typed further apart than this many milliseconds are two numbers. */
const TYPING_PAUSE = 2500;

/** The cabinet of trilons. It knows no rules: it is told whether calls are taken. */
@Component({
  selector: 'app-board',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [TrilonComponent],
  templateUrl: './board.component.html',
  styleUrl: './board.component.scss',
  host: { '(document:keydown)': 'onKey($event)' },
})
export class BoardComponent {
  readonly squares = input.required<readonly SquareScene[]>();
  readonly takingCalls = input.required<boolean>();
  readonly rebusUrl = input<string | null>(null);
  readonly ripple = input(false);
  readonly spotlights = input<readonly Box[]>([]);
  readonly called = output<number>();

  private readonly buttons = viewChildren<ElementRef<HTMLElement>>('button');
  private typed = { digits: '', at: 0 };

  protected readonly columns = COLUMNS;
  protected readonly canvas = CANVAS;
  /** The one square that Tab stops on. */
  protected readonly current = signal(0);

  focus(index = this.current()): void {
    this.buttons()[index].nativeElement.focus({ preventScroll: index === this.current() });
  }

  protected label({ face, content, piece }: SquareScene, number: number): string {
    const shown = face === 'puzzle' ? piece : face === 'prize' && content && contentName(content);
    return shown ? `Square ${number}: ${shown}` : `Square ${number}`;
  }

  /** Typing a number moves the focus to its square, where Enter calls it. */
  protected onKey(event: KeyboardEvent): void {
    if (!isShortcut(event)) return;
    const count = this.squares().length;
    const earlier = event.timeStamp - this.typed.at < TYPING_PAUSE ? this.typed.digits : '';
    const digits = /^\d$/.test(event.key)
      ? [earlier + event.key, event.key].find((number) => +number >= 1 && +number <= count)
      : undefined;
    if (event.key !== 'Shift') this.typed = { digits: digits ?? '', at: event.timeStamp };
    const onBoard = event.target === this.buttons()[this.current()].nativeElement;
    const moved = movedIndex(event.key, this.current(), COLUMNS, count);
    const target = digits ? +digits - 1 : onBoard ? moved : undefined;
    if (target === undefined) return;
    event.preventDefault();
    this.focus(target);
  }
}
