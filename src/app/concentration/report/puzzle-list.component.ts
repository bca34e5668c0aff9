import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { PuzzleFinding, share } from '../../../engine/show/crowd/findings';
import * as words from '../../../words/report';
import { ShowMore } from '../../shared/show-more';

/** How each puzzle went, in the order of play. */
@Component({
  selector: 'app-puzzle-list',
  changeDetection: ChangeDetectionStrategy.OnPush,
  styleUrl: './puzzle-list.component.scss',
  template: `
    <ol>
      @for (puzzle of list.shown(); track puzzle.number) {
        <li>
          <span class="number">{{ puzzle.number }}</span>
          <p>
            <bdi [attr.lang]="puzzle.language">{{ words.answerOf(puzzle) }}</bdi>
            <small>{{ words.puzzleFacts(puzzle) }}</small>
          </p>
          <p class="solved">
            <span class="unseen">Solved by</span> {{ words.outOf(puzzle) }}
            @if (puzzle.typical; as typical) {
              <span class="quiet">
                <span class="unseen">typically</span> in {{ typical.seconds }} s</span
              >
            }
            <span class="bar" [style.--share]="share(puzzle)"></span>
          </p>
          @if (showsGuesses() && puzzle.wrongGuesses.length) {
            <small class="guesses">Wrong: {{ words.commonWrongGuesses(puzzle) }}</small>
          }
        </li>
      }
    </ol>
    @if (list.hidden(); as hidden) {
      <button type="button" class="link more" (click)="list.more()">
        More puzzles ({{ hidden }})
      </button>
    }
  `,
})
export class PuzzleListComponent {
  readonly puzzles = input.required<readonly PuzzleFinding[]>();
  readonly showsGuesses = input.required<boolean>();

  protected readonly words = words;
  protected readonly share = share;
  protected readonly list = new ShowMore(this.puzzles, 24);
}
