import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import { Card, wordFirst } from '../../../engine/packs/play/pairs';
import { Sighting } from '../../../engine/rounds/wall/state';
import { PrizePicturesService } from '../../data/library/prize-pictures.service';
import { ReadAloud } from '../../data/read-aloud';
import { SquareScene } from '../wall/scene';
import { PairCardComponent } from './pair-card.component';
import { RecapComponent } from './recap.component';

interface Turned {
  readonly square: number;
  readonly card: Card;
}

/** Shows the turned cards large enough for a whole room, and then the pair that was matched last. */
@Component({
  selector: 'app-reader',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PairCardComponent, RecapComponent],
  templateUrl: './reader.component.html',
  styleUrl: './reader.component.scss',
  host: { '[class.paired]': 'isPair()', '[style.grid-template-rows]': 'rows()' },
})
export class ReaderComponent {
  readonly squares = input.required<readonly SquareScene[]>();
  readonly latest = input.required<readonly Sighting[]>();

  private readonly pictures = inject(PrizePicturesService);
  protected readonly aloud = new ReadAloud();

  /** In the order called, so that the first card stays where it is. */
  private readonly up = linkedSignal<readonly SquareScene[], Turned[]>({
    source: this.squares,
    computation(squares, previous) {
      const wasFirst = ({ square }: Turned): number =>
        Number(previous?.value.at(0)?.square === square);
      const turned = squares.flatMap(({ face, prize }, index) =>
        face === 'prize' && prize?.card ? { square: index + 1, card: prize.card } : [],
      );
      return turned.sort((one, other) => wasFirst(other) - wasFirst(one)).slice(0, 2);
    },
  });
  private readonly matched = computed((): Turned[] =>
    this.latest().flatMap(({ square, content: { card } }) => (card ? { square, card } : [])),
  );
  /** The wall's matches, once there is no call left to make. */
  protected readonly recap = computed(() =>
    this.matched().length > 2 ? this.matched().map(({ card }) => card) : null,
  );
  protected readonly shown = computed(() => (this.up().length ? this.up() : this.matched()));
  protected readonly isPair = computed(
    () => this.shown().length === 2 && this.shown()[0].square === this.matched().at(0)?.square,
  );
  /** The pair on show, if this device can read it aloud. */
  protected readonly readable = computed(() => {
    const cards = this.isPair() && wordFirst(this.shown().map(({ card }) => card));
    return cards && this.aloud.canRead(cards) ? cards : null;
  });
  /** For a screen reader. The console names a word, but has no room for a meaning. */
  protected readonly told = computed(() => {
    const card = this.up().at(-1)?.card;
    if (card?.side !== 'meaning') return null;
    const words = this.pictures.wordsFor(card);
    return { words, language: card.photo ? undefined : card.language };
  });
  /** A lone card leaves room for its other half. */
  protected readonly wanted = computed(() =>
    this.shown().at(0)?.card.side === 'meaning' ? 'word' : 'meaning',
  );
  protected readonly rows = computed(() =>
    [this.shown().at(0)?.card.side ?? 'word', this.shown().at(1)?.card.side ?? this.wanted()]
      .map((side) => `minmax(0, ${side === 'word' ? 2 : 5}fr)`)
      .join(' '),
  );
}
