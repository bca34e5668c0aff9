import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { readingOf } from '../../engine/rebus/secret-rebus';
import { AnswerCard } from '../../engine/packs/links/answer-card';
import { soundOut } from '../../engine/rebus/art/describe';
import { readRebus } from '../../engine/rebus/notation';
import { RebusImageComponent } from '../concentration/rebus/rebus-image.component';

/** One puzzle for a host: its answer, its other wordings, and its rebus sounded out. */
@Component({
  selector: 'app-answer-sheet',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [RebusImageComponent],
  styles: `
    :host {
      display: grid;
      justify-items: center;
      gap: 0.6em;
      text-align: center;
      overflow-wrap: anywhere;
    }

    .answer {
      color: var(--accent);
      font: 2rem / 1.1 var(--display);
      text-wrap: balance;
    }

    img,
    app-rebus-image {
      width: 100%;
      max-width: var(--rebus-width, none);
    }

    .reading {
      font-size: 1.3rem;
    }
  `,
  template: `
    <p class="answer" dir="auto" data-answer>{{ card().answer }}</p>
    @if (card().accepted.length) {
      <p dir="auto">Also right: {{ card().accepted.join('; ') }}</p>
    }
    @if (card().picture; as picture) {
      <img alt="The rebus" [src]="picture" />
    } @else {
      <app-rebus-image [rebus]="card().rebus" alt="The rebus" />
    }
    <p class="reading">{{ reading() }}</p>
  `,
})
export class AnswerSheetComponent {
  readonly card = input.required<AnswerCard>();

  protected readonly reading = computed(() =>
    readingOf(readRebus(this.card().rebus).map((clue) => ({ ...clue, text: soundOut(clue) }))),
  );
}
