import { Directive, computed, forwardRef, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Subject } from 'rxjs';
import { HostIntent, hostRuling } from '../../engine/rounds/wall/host';
import { roundRefusalWords } from '../../words/rounds';
import { isComputer } from '../data/games/game-link';
import { SavedGame } from '../data/games/saved-game';
import { SavedGamesService } from '../data/games/saved-games.service';
import { CarAttemptsService } from './car-attempts.service';
import { DoublePlayAttemptsService } from './double-play-attempts.service';
import { GameHost } from './game-host';
import { LocalGame } from './local-game';
import { SeriesCard } from './series-card';

/** Provides the `GameHost` of the `LocalGame` that its element provides. */
@Directive({
  selector: '[appLocalHost]',
  providers: [{ provide: GameHost, useExisting: forwardRef(() => LocalHostDirective) }],
})
export class LocalHostDirective implements GameHost {
  private readonly game = inject(LocalGame);
  private readonly saves = inject(SavedGamesService);
  private readonly cars = inject(CarAttemptsService);
  private readonly doublePlays = inject(DoublePlayAttemptsService);
  private readonly latest = toSignal(this.game.updates, { requireSync: true });
  private readonly saved = computed(() =>
    this.saves.all().find(({ id }) => id === this.latest().view?.gameId),
  );

  readonly answer = computed(() => this.saved()?.puzzle ?? null);
  readonly card = new SeriesCard(this.saved, this.answer);
  readonly refusals = new Subject<string>();

  send(intent: HostIntent): void {
    const saved = this.saved();
    if (!saved) return;
    const refusal = this.game.overrule((game) =>
      this.bonusRoundHasBegun(saved)
        ? { refused: 'game-stands' }
        : hostRuling(game, intent, (seat) => isComputer(saved.link, seat)),
    );
    if (refusal) this.refusals.next(roundRefusalWords(refusal));
  }

  private bonusRoundHasBegun(saved: SavedGame): boolean {
    const doublePlay = this.doublePlays.find(saved)?.phase ?? 'ready';
    return !!saved.bonusPlayed || doublePlay !== 'ready' || !!this.cars.find(saved);
  }
}
