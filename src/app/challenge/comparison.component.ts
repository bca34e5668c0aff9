import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { Contender, betterOf } from '../../engine/challenges/challenge';
import { verdict } from './challenge-words';
import { ScorePlateComponent } from './score-plate.component';

/** Two scores side by side, and who has won. It shows nothing of the puzzle. */
@Component({
  selector: 'app-comparison',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ScorePlateComponent],
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 0.9em;
    }

    p {
      grid-column: 1 / -1;
      color: var(--accent);
      font: clamp(1.4em, 36em / var(--letters), min(2.6em, 10vw)) / 1.15 var(--display);
      text-align: center;
      text-shadow: 0 0 0.5em var(--glow);
      overflow-wrap: anywhere;
    }
  `,
  template: `
    @let words = verdict(sender(), reply());
    <p [style.--letters]="words.length">{{ words }}</p>
    @for (one of [sender(), reply()]; track $index) {
      <app-score-plate
        [contender]="one"
        [winning]="one === winner()"
        [dimmed]="!!winner() && one !== winner()"
      />
    }
  `,
})
export class ComparisonComponent {
  readonly sender = input.required<Contender>();
  readonly reply = input.required<Contender>();

  protected readonly verdict = verdict;
  protected readonly winner = computed(() => betterOf(this.sender(), this.reply()));
}
