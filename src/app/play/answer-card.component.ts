import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { readingOf } from '../../engine/game/view';
import { cardsFromLink } from '../../engine/packs/answer-card';
import { soundOut } from '../../engine/rebus/art/describe';
import { readRebus } from '../../engine/rebus/notation';
import { RebusImageComponent } from '../concentration/rebus/rebus-image.component';
import { linkQuerySignal } from '../shared/links';
import { keepScreenAwake } from '../shared/screen';
import { DeadEndComponent } from '../shared/ui/dead-end.component';

/** The page on a host's phone. All that it shows is in its link. */
@Component({
  selector: 'app-answer-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DeadEndComponent, RebusImageComponent],
  styleUrl: './answer-card.component.scss',
  template: `
    @if (error(); as message) {
      <app-dead-end [message]="message" />
    } @else {
      <main>
        <div class="panel">
          <h1>Answer card</h1>
          @for (card of cards(); track $index) {
            @if ($count > 1) {
              <h2>Puzzle {{ $index + 1 }}</h2>
            }
            <p class="answer" dir="auto" data-answer>{{ card.answer }}</p>
            @if (card.accepted.length) {
              <p dir="auto">Also right: {{ card.accepted.join('; ') }}</p>
            }
            <app-rebus-image [rebus]="card.rebus" alt="The rebus" />
            <p class="reading">{{ card.reading }}</p>
          }
          <p class="quiet">For the host’s eyes only. Each game has a new code to scan.</p>
        </div>
      </main>
    }
  `,
})
export class AnswerCardComponent {
  private readonly query = linkQuerySignal();
  private readonly read = computed(() => cardsFromLink(this.query().getAll('c')));

  protected readonly error = computed(() => {
    const read = this.read();
    return 'error' in read ? read.error : '';
  });

  protected readonly cards = computed(() => {
    const read = this.read();
    if ('error' in read) return [];
    return read.map((card) => {
      const clues = readRebus(card.rebus).map((clue) => ({ ...clue, text: soundOut(clue) }));
      return { ...card, reading: readingOf(clues) };
    });
  });

  constructor() {
    keepScreenAwake(() => !this.error());
  }
}
