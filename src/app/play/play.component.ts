import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { Router } from '@angular/router';
import { ConcentrationComponent } from '../concentration/concentration.component';
import { GameLink, linkQuery, readGameLink, sameLink } from '../data/games/game-link';
import { SavedGamesService } from '../data/games/saved-games.service';
import { LiveGame } from '../live-game/live-game';
import { GameSource, LocalGame } from '../live-game/local-game';
import { PuzzleService } from '../live-game/puzzle.service';
import { followLinkQuery, withoutClosingPunctuation } from '../shared/links';
import { DeadEndComponent } from '../shared/ui/dead-end.component';

/** The game that a `#/play` link names. */
@Component({
  selector: 'app-play',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [ConcentrationComponent, DeadEndComponent],
  providers: [LocalGame, { provide: LiveGame, useExisting: LocalGame }],
  template: `
    @if (error(); as message) {
      <app-dead-end [message]="message" />
    } @else {
      <app-concentration
        [nextLabel]="carRoundDue() ? 'Car round' : 'Play again'"
        (continued)="goOn()"
      />
    }
  `,
})
export class PlayComponent {
  private readonly router = inject(Router);
  private readonly game = inject(LocalGame);
  private readonly saves = inject(SavedGamesService);
  private readonly puzzles = inject(PuzzleService);
  private readonly link = signal<GameLink | null>(null);

  protected readonly error = signal('');
  protected readonly carRoundDue = computed(() => {
    const link = this.link();
    const saved = link && this.saves.find(link);
    return !!saved && this.saves.leftToPlay(saved) === 'bonus-round';
  });

  constructor() {
    followLinkQuery((query) => {
      const read = readGameLink(query);
      const link = 'error' in read ? null : this.savedSpelling(read);
      this.error.set('error' in read ? read.error : '');
      this.link.set(link);
      this.game.open(link && this.sourceFor(link));
    });
  }

  protected goOn(): void {
    const link = this.link();
    if (link && this.carRoundDue())
      void this.router.navigate(['/car'], { queryParams: linkQuery(link) });
    else this.game.playAgain();
  }

  /** An old link that ends in a name such as “Bob Jr.” has lost the stop, as if a chat app had added it. */
  private savedSpelling(link: GameLink): GameLink {
    const bare = (saved: GameLink): GameLink => ({
      ...saved,
      players: saved.players.map(withoutClosingPunctuation),
    });
    const saved =
      this.saves.find(link) ??
      this.saves.all().find((game) => sameLink(bare(game.link), bare(link)));
    return saved?.link ?? link;
  }

  private sourceFor(link: GameLink): GameSource {
    return {
      stored: () => this.saves.find(link),
      save: (game) => this.saves.save(game),
      discard: () => this.saves.discard(link),
      deal: (last) => this.puzzles.buildGame(link, last),
      pickPuzzle: (game) => this.puzzles.pickPuzzle(game),
    };
  }
}
