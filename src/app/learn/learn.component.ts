import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { outcomeOf } from '../../engine/rounds/wall/state';
import { ConcentrationComponent } from '../concentration/concentration.component';
import { EXAMPLE_PUZZLE } from '../concentration/rebus/example-puzzle';
import { LESSON } from '../data/games/lesson-record';
import { SavedGame, stateOf } from '../data/games/saved-show';
import { injectStore } from '../data/storage/local-storage.service';
import { LiveShow } from '../live-game/live-show';
import { LocalShow, ShowSource } from '../live-game/local-show';
import { newGame } from '../live-game/puzzle.service';
import { LESSON_DEAL, coach } from './lesson';

/** The guided first game. It is saved, but counts in no record. */
@Component({
  selector: 'app-learn',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConcentrationComponent, RouterLink],
  providers: [LocalShow, { provide: LiveShow, useExisting: LocalShow }],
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
  private readonly store = injectStore(LESSON);

  protected readonly coaching = computed(() => {
    const saved = this.store.value();
    return saved && coach(stateOf(saved));
  });

  constructor() {
    const saved = this.store.value();
    // A finished one is there for a reload, but not for another visit.
    if (saved && outcomeOf(stateOf(saved)) && this.router.navigated) this.store.update(() => null);
    const source: ShowSource<SavedGame> = {
      unrecorded: true,
      stored: () => this.store.value() ?? undefined,
      save: (game) => this.store.update(() => game),
      deal: async () => ({
        ...newGame({ players: ['Newcomer'], rules: LESSON_DEAL.rules }, LESSON_DEAL),
        puzzle: EXAMPLE_PUZZLE,
      }),
    };
    inject(LocalShow).open(source);
  }

  protected finish(): void {
    this.store.update(() => null);
    void this.router.navigate(['/'], { replaceUrl: true });
  }
}
