import { ChangeDetectionStrategy, Component, inject, input, signal } from '@angular/core';
import { Router } from '@angular/router';
import { LEVELS } from '../../../engine/computer/skills';
import { checkNames } from '../../../engine/names';
import { COMPUTER_NAME, GameLink, PuzzleSource, linkQuery } from '../../data/games/game-link';
import { LINEUP } from '../../data/games/lineup';
import { SavedGamesService, standing } from '../../data/games/saved-games.service';
import { injectStore } from '../../data/storage/local-storage.service';
import { DialogComponent } from '../../shared/ui/dialog.component';

/** Asks who is playing, and starts a new game for them. */
@Component({
  selector: 'app-start-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [DialogComponent],
  templateUrl: './start-form.component.html',
  styleUrl: './start-form.component.scss',
})
export class StartFormComponent {
  readonly source = input<PuzzleSource>({});

  private readonly router = inject(Router);
  private readonly lineup = injectStore(LINEUP);
  private readonly saves = inject(SavedGamesService);

  protected readonly levels = LEVELS;
  protected readonly chosen = signal(this.lineup.value());
  protected readonly names = this.chosen().names;
  protected readonly error = signal('');
  /** What the same players left unfinished, which a new game would replace. */
  protected readonly inTheWay = signal<{ link: GameLink; standing: string } | null>(null);

  protected choose(opponent: string, match: boolean): void {
    const computer = LEVELS.find((level) => level === opponent);
    this.chosen.update((lineup) => ({ ...lineup, computer, match }));
  }

  protected start(typed: string[], players: number): void {
    const { computer, match } = this.chosen();
    const rival = computer ? COMPUTER_NAME : typed[1];
    const checked = checkNames([typed[0], rival].slice(0, players));
    if ('error' in checked) return this.error.set(checked.error);
    this.lineup.update(() => ({ computer, match, names: typed }));
    const link = {
      ...this.source(),
      ...(players > 1 && { computer, match }),
      players: checked.names,
    };
    const saved = this.saves.find(link);
    const left = saved ? this.saves.leftToPlay(saved) : 'nothing';
    if (saved && left !== 'nothing') this.inTheWay.set({ link, standing: standing(saved, left) });
    else this.startAfresh(link);
  }

  protected startAfresh(link: GameLink): void {
    this.saves.discard(link);
    this.open(link);
  }

  protected open(link: GameLink): void {
    void this.router.navigate(['/play'], { queryParams: linkQuery(link) });
  }
}
