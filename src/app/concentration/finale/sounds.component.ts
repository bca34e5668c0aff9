import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Solution } from '../../../engine/rebus/secret-rebus';
import { widthOf } from '../../shared/ui/text-width';

/** A rebus's sounds, side by side, or the answer that they make. */
@Component({
  selector: 'app-sounds',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './sounds.component.scss',
  host: { '[class.apart]': 'apart()', '[style.--letters]': 'letters()' },
  template: `
    <p class="clues">
      @for (clue of solution().clues; track $index) {
        <span
          [class.word]="!clue.joined && !$first"
          [class.now]="spotlight() === $index"
          [class.to-come]="apart() && $index > (spotlight() ?? -1)"
          >{{ clue.text }}
        </span>
      }
    </p>
    <p class="answer" dir="auto" data-answer [attr.lang]="solution().language">
      <ng-container>{{ solution().answer }}</ng-container>
    </p>
  `,
})
export class SoundsComponent {
  readonly solution = input.required<Solution>();
  /** The sounds have yet to become the answer. */
  readonly apart = input.required<boolean>();
  /** The clue that is being sounded out. Those after it are still blank. */
  readonly spotlight = input.required<number | null>();

  protected readonly letters = computed(() => widthOf(this.solution().answer));
}
