import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  input,
  output,
  viewChild,
} from '@angular/core';
import { range } from '../../../../engine/numbers';
import { SIZES, Size, THEMES, THEME_IDS, ThemeId } from '../../../../engine/side-games/junior';
import { PictureDirective } from '../../../data/library/picture.directive';

/** The prompt before a round. Every choice is a picture. */
@Component({
  selector: 'app-ready',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PictureDirective],
  templateUrl: './ready.component.html',
  styleUrl: './ready.component.scss',
})
export class ReadyComponent {
  readonly theme = input.required<ThemeId>();
  readonly size = input.required<Size>();
  readonly themePicked = output<ThemeId>();
  readonly sizePicked = output<Size>();
  readonly started = output();

  private readonly start = viewChild.required<ElementRef<HTMLElement>>('start');

  protected readonly themes = THEME_IDS.map((id) => ({ id, ...THEMES[id] }));
  protected readonly sizes = SIZES.map((count) => ({ count, cards: range(count) }));

  focus(): void {
    this.start().nativeElement.focus();
  }
}
