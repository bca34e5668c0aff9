import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  input,
  signal,
} from '@angular/core';
import { LEVELS } from '../../../engine/computer/skills';
import { PuzzleSource } from '../../data/games/game-link';
import { LINEUP, Lineup } from '../../data/games/lineup';
import { injectStore } from '../../data/storage/local-storage.service';
import { PuzzleService } from '../../live-game/puzzle.service';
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
  protected readonly shuffled = signal(false);
  protected readonly packSize = signal(0);
  protected readonly puzzles = computed(() => {
    const source = this.source();
    return { ...source, ordered: !!(source.pack ?? source.shared) && !this.shuffled() };
  });

  constructor() {
    const puzzles = inject(PuzzleService);
    effect(async () => {
      // If the pack cannot be opened, the game says so.
      const dealer = await puzzles.packDealer(this.source()).catch(() => null);
      this.packSize.set(dealer?.size(this.source()) ?? 0);
    });
  }

  protected choose(opponent: string, match: boolean): void {
    const computer = LEVELS.find((level) => level === opponent);
    this.chosen.update((lineup) => ({ ...lineup, computer, match }));
  }

  protected lineupOf(names: string[], solo: boolean): Lineup {
    return { ...this.chosen(), names, solo };
  }
}
