import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { PictureDirective } from '../../data/library/picture.directive';
import { formatRebus, parseRebus, readRebus } from '../../../engine/rebus/notation';
import { ComposerService } from '../composer/composer.service';
import { latest } from './latest';

const PICTURES_SHOWN = 48;

/** Sound-alikes for the chosen clue, and a search of all the pictures. */
@Component({
  selector: 'app-clue-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PictureDirective],
  templateUrl: './clue-picker.component.html',
  styleUrl: './clue-picker.component.scss',
  host: { class: 'panel' },
})
export class CluePickerComponent {
  readonly answer = input.required<string>();
  /** Notation that can be drawn, or nothing. */
  readonly rebus = input.required<string>();
  readonly selected = input.required<number | null>();
  readonly changed = output<string>();

  private readonly composer = inject(ComposerService);

  protected readonly query = linkedSignal({ source: this.selected, computation: () => '' });
  protected readonly swaps = latest(async () => {
    const index = this.selected();
    const swaps =
      index === null ? [] : await this.composer.swaps(this.answer(), this.rebus(), index);
    return swaps.map((swap) => ({ ...swap, parts: readRebus(swap.clues) }));
  }, []);
  protected readonly found = latest(async () => {
    const query = this.query().trim();
    return query ? (await this.composer.search(query)).slice(0, PICTURES_SHOWN) : null;
  }, null);

  /** Takes the chosen clue's place; with none chosen, goes on the end. */
  protected use(word: string): void {
    const parsed = parseRebus(this.rebus());
    const index = this.selected();
    if (!parsed.ok || index === null) return this.changed.emit(`${this.rebus()} [${word}]`.trim());
    const picture = { kind: 'picture', text: word } as const;
    this.changed.emit(
      formatRebus(parsed.rebus.map((clue, at) => (at === index ? { ...clue, ...picture } : clue))),
    );
  }
}
