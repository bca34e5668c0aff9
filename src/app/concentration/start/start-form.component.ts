import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import { LocalStorageService } from '../../data/storage/local-storage.service';
import { COMPUTER_NAME, LEVELS, PuzzleSource, linkQuery } from '../../data/game-link';
import { checkNames } from '../../../engine/names';
import { SavedGamesService } from '../../data/saved-games.service';
import { LINEUP } from '../../data/lineup';

/** Asks who is playing, and starts a new game for them. */
@Component({
  selector: 'app-start-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  templateUrl: './start-form.component.html',
  styleUrl: './start-form.component.scss',
})
export class StartFormComponent {
  readonly source = input<PuzzleSource>({});

  private readonly router = inject(Router);
  private readonly storage = inject(LocalStorageService);
  private readonly saves = inject(SavedGamesService);

  protected readonly levels = LEVELS;
  protected readonly chosen = signal(this.storage.read(LINEUP));
  protected readonly names = this.chosen().names;
  protected readonly error = signal('');

  protected choose(opponent: string, match: boolean): void {
    const computer = LEVELS.find((level) => level === opponent);
    this.chosen.update((lineup) => ({ ...lineup, computer, match }));
  }

  protected start(typed: string[], players: number): void {
    const { computer, match } = this.chosen();
    const rival = computer ? COMPUTER_NAME : typed[1];
    const checked = checkNames([typed[0], rival].slice(0, players));
    if ('error' in checked) return this.error.set(checked.error);
    this.storage.update(LINEUP, () => ({ ...this.chosen(), names: typed }));
    const link = {
      ...this.source(),
      ...(players === 2 && { computer, match }),
      players: checked.names,
    };
    this.saves.discard(link);
    void this.router.navigate(['/play'], { queryParams: linkQuery(link) });
  }
}
