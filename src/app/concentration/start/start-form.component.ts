import { ChangeDetectionStrategy, Component, input, signal } from '@angular/core';
import { LEVELS } from '../../../engine/computer/skills';
import { PuzzleSource } from '../../data/games/game-link';
import { LINEUP, Lineup } from '../../data/games/lineup';
import { injectStore } from '../../data/storage/local-storage.service';
import { GameStarterComponent } from './game-starter.component';

/** Asks who is playing, and starts a new game for them. */
@Component({
  selector: 'app-start-form',
  changeDetection: ChangeDetectionStrategy.OnPush,
  imports: [GameStarterComponent],
  templateUrl: './start-form.component.html',
  styleUrl: './start-form.component.scss',
})
export class StartFormComponent {
  readonly source = input<PuzzleSource>({});

  protected readonly levels = LEVELS;
  protected readonly chosen = signal(injectStore(LINEUP).value());
  protected readonly names = this.chosen().names;

  protected choose(opponent: string, match: boolean): void {
    const computer = LEVELS.find((level) => level === opponent);
    this.chosen.update((lineup) => ({ ...lineup, computer, match }));
  }

  protected lineupOf(names: string[], solo: boolean): Lineup {
    return { ...this.chosen(), names, solo };
  }
}
