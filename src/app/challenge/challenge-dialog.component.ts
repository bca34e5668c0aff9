import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { SavedGame } from '../data/games/saved-show';
import { DialogComponent } from '../shared/ui/dialog.component';
import { Popup } from '../shared/ui/popups';
import { challengeFrom, whyNoScore } from './challenge-from-game';
import { scoreInWords } from './challenge-words';
import { SendChallengeComponent } from './send-challenge.component';

/** Turns a finished game into a challenge, and says what the friend will have to beat. */
@Component({
  selector: 'app-challenge-dialog',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent, SendChallengeComponent],
  styles: ':host { position: absolute; --dialog-width: 30rem; }',
  template: `
    <app-dialog heading="Challenge a friend" (closed)="closed.emit()">
      @if (challenge(); as made) {
        <p>{{ terms() }}</p>
        <app-send-challenge [challenge]="made" />
      } @else {
        <p role="alert">This game’s puzzle has not arrived, so there is nothing to send yet.</p>
      }
    </app-dialog>
  `,
})
export class ChallengeDialogComponent implements Popup {
  readonly game = input<SavedGame>();
  readonly closed = output();

  protected readonly challenge = computed(() => {
    const game = this.game();
    return game?.puzzle && challengeFrom(game, game.puzzle);
  });

  protected readonly terms = computed(() => {
    const [game, score] = [this.game(), this.challenge()?.sender.score];
    if (!score) return game && whyNoScore(game);
    const toWin = score.solved
      ? `Your score to beat: ${scoreInWords(score)}.`
      : 'You did not solve it, so they win if they do.';
    return `Your friend gets the same wall and puzzle. ${toWin}`;
  });
}
