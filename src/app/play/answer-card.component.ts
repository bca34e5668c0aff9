import { ChangeDetectionStrategy, Component, computed } from '@angular/core';
import { cardFromCodes } from '../../engine/packs/links/answer-card';
import { linkFaultWords } from '../../words/links';
import { linkQuerySignal } from '../shared/links';
import { keepScreenAwake } from '../shared/screen';
import { DeadEndComponent } from '../shared/ui/dead-end.component';
import { AnswerFinderComponent } from './answer-finder.component';
import { AnswerSheetComponent } from './answer-sheet.component';

/** The page on a host's phone. It needs nothing but its link and the library. */
@Component({
  selector: 'app-answer-card',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [AnswerFinderComponent, AnswerSheetComponent, DeadEndComponent],
  styleUrl: './answer-card.component.scss',
  template: `
    @let read = card();
    @if ('refused' in read) {
      <app-dead-end [message]="linkFaultWords(read)" />
    } @else {
      <main>
        <div class="panel">
          <h1>Answer card</h1>
          @for (single of read.singles; track $index) {
            @if ($count > 1) {
              <h2>Puzzle {{ $index + 1 }}</h2>
            }
            <app-answer-sheet [card]="single" [linked]="true" />
          }
          @if (read.parts.length) {
            <app-answer-finder [scanned]="read.parts" />
          }
          <p class="quiet">For the host’s eyes only.</p>
        </div>
      </main>
    }
  `,
})
export class AnswerCardComponent {
  private readonly query = linkQuerySignal();
  private readonly codes = computed(() => this.query().getAll('c'), {
    equal: (one, other) => one.join() === other.join(),
  });

  protected readonly linkFaultWords = linkFaultWords;
  protected readonly card = computed(() => cardFromCodes(this.codes()));

  constructor() {
    keepScreenAwake(() => !('refused' in this.card()));
  }
}
