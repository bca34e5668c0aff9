import {
  ChangeDetectionStrategy,
  Component,
  inject,
  input,
  linkedSignal,
  output,
} from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { map, of, switchMap } from 'rxjs';
import { formatRebus, parseRebus, readRebus } from '../../../engine/rebus/notation';
import { PictureDirective } from '../../data/library/picture.directive';
import { ComposerService } from '../composer/composer.service';
import { PhotoClueComponent } from './photo-clue.component';
import { loading } from '../../shared/loading';

const PICTURES_SHOWN = 48;

/** Sound-alikes for the chosen clue, and a search of all the pictures. */
@Component({
  selector: 'app-clue-picker',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [PhotoClueComponent, PictureDirective],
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
  protected readonly swaps = loading(
    async ({ answer, rebus, index }) => {
      const swaps = await this.composer.swaps(answer, rebus, index);
      return swaps.map((swap) => ({ ...swap, parts: readRebus(swap.clues) }));
    },
    () => {
      const index = this.selected();
      return index === null ? undefined : { answer: this.answer(), rebus: this.rebus(), index };
    },
  );
  protected readonly found = toSignal(
    toObservable(this.query).pipe(
      map((query) => query.trim()),
      switchMap((query) => (query ? this.composer.search(query).catch(() => null) : of(null))),
      map((words) => words?.slice(0, PICTURES_SHOWN)),
    ),
  );

  /** Takes the chosen clue's place; with none chosen, goes on the end. */
  protected use(word: string): void {
    const parsed = parseRebus(this.rebus());
    const index = this.selected();
    if (!parsed.ok || index === null) return this.changed.emit(`${this.rebus()} [${word}]`.trim());
    const picture = { kind: 'picture', text: word, photo: undefined } as const;
    this.changed.emit(
      formatRebus(parsed.rebus.map((clue, at) => (at === index ? { ...clue, ...picture } : clue))),
    );
  }
}
