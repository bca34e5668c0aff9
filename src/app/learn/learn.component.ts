import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { ConcentrationComponent } from '../concentration/concentration.component';
import { SavedGame, stateOf } from '../data/games/saved-game';
import { LiveGame } from '../live-game/live-game';
import { LocalGame } from '../live-game/local-game';
import { newGame } from '../live-game/puzzle.service';
import { LESSON_DEAL, LESSON_PUZZLE, coach } from './lesson';

/** The guided first game. It is neither saved nor recorded. */
@Component({
  selector: 'app-learn',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConcentrationComponent, RouterLink],
  providers: [LocalGame, { provide: LiveGame, useExisting: LocalGame }],
  template: `
    <app-concentration
      heading="First game"
      nextLabel="On with the show"
      [coaching]="coaching()"
      (continued)="finish()"
    >
      <a class="button small" routerLink="/" replaceUrl>Skip</a>
    </app-concentration>
  `,
})
export class LearnComponent {
  private readonly router = inject(Router);
  private readonly saved = signal<SavedGame>({
    ...newGame({ players: ['Newcomer'], rules: LESSON_DEAL.rules }, LESSON_DEAL),
    puzzle: LESSON_PUZZLE,
  });

  protected readonly coaching = computed(() => coach(stateOf(this.saved())));

  constructor() {
    inject(LocalGame).open({
      unrecorded: true,
      stored: this.saved,
      save: (game) => this.saved.set(game),
      deal: async () => this.saved(),
      pickPuzzle: async () => LESSON_PUZZLE,
    });
  }

  protected finish(): void {
    void this.router.navigate(['/'], { replaceUrl: true });
  }
}
