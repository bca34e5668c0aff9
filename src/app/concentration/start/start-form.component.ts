import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import { LocalStorageService } from '../../shared/storage/local-storage.service';
import { PuzzleSource, linkQuery } from '../game-link';
import { checkNames } from '../players';
import { SavedGamesService } from '../saved-games.service';
import { REMEMBERED_NAMES } from './remembered-names';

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

  protected readonly names = this.storage.read(REMEMBERED_NAMES);
  protected readonly error = signal('');

  protected start(typed: string[], players: number): void {
    const checked = checkNames(typed.slice(0, players));
    if ('error' in checked) return this.error.set(checked.error);
    this.storage.update(REMEMBERED_NAMES, () => typed);
    const link = { ...this.source(), players: checked.names };
    this.saves.discard(link);
    void this.router.navigate(['/play'], { queryParams: linkQuery(link) });
  }
}
