import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  computed,
  input,
  linkedSignal,
  output,
  signal,
  viewChildren,
} from '@angular/core';
import { CardFace, CardView } from '../../../engine/side-games/card-table';
import { PictureDirective } from '../../data/library/picture.directive';
import { keepScreenAwake, prefersReducedMotion } from '../../shared/screen';
import { isShortcut, movedIndex } from '../../shared/ui/keyboard';

/** The sides of the squarest full grid. A style sheet turns it to suit the screen. */
export function gridShape(count: number): { short: number; long: number } {
  let short = Math.floor(Math.sqrt(count));
  while (short > 1 && count % short) short--;
  return { short, long: count / (short || 1) };
}

/** Cards in a steady grid, as large as the space allows. It knows no rules. */
@Component({
  selector: 'app-cards',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PictureDirective],
  templateUrl: './cards.component.html',
  styleUrl: './cards.component.scss',
})
export class CardsComponent {
  readonly cards = input.required<readonly CardView<CardFace>[]>();
  /** Taps are ignored, and the cards look it. */
  readonly locked = input.required<boolean>();
  /** Whether a found set leaves the table, or stays face up. */
  readonly clearsSets = input(false);
  /** The card's place, counting from 0. */
  readonly picked = output<number>();

  private readonly buttons = viewChildren<ElementRef<HTMLElement>>('button');
  private readonly count = computed(() => this.cards().length);

  protected readonly current = linkedSignal({ source: this.count, computation: () => 0 });

  protected readonly shape = computed(() => gridShape(this.count()));

  /** A face stays on a card while it turns down, and leaves the page when it has. */
  private readonly turnedDown = signal(0);
  protected readonly faces = linkedSignal<
    { cards: readonly CardView<CardFace>[]; turnedDown: number },
    (CardFace | undefined)[]
  >({
    source: () => ({ cards: this.cards(), turnedDown: this.turnedDown() }),
    computation: ({ cards, turnedDown }, previous) => {
      const lingering = turnedDown === previous?.source.turnedDown && !prefersReducedMotion();
      return cards.map((card, place) =>
        card.side === 'down' ? (lingering ? previous?.value[place] : undefined) : card.face,
      );
    },
  });

  constructor() {
    keepScreenAwake(() => this.cards().some(({ side }) => side === 'down'));
  }

  focus(place = this.current()): void {
    this.buttons()[place]?.nativeElement.focus();
  }

  protected label(card: CardView<CardFace>, place: number): string {
    return card.side === 'down' ? `Card ${place + 1}` : `Card ${place + 1}: ${card.face.label}`;
  }

  protected forgetFaces(card: CardView<CardFace>): void {
    if (card.side === 'down') this.turnedDown.update((count) => count + 1);
  }

  protected onKey(event: KeyboardEvent, grid: HTMLElement): void {
    const columns = getComputedStyle(grid).gridTemplateColumns.split(' ').length;
    const target = movedIndex(event.key, this.current(), columns, this.count());
    if (target === undefined || !isShortcut(event)) return;
    event.preventDefault();
    this.focus(target);
  }
}
