import { Directive, computed, forwardRef, inject } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { Subject } from 'rxjs';
import { HostIntent } from '../../engine/rounds/round';
import { answerIn } from '../../engine/show/show';
import { roundRefusalWords } from '../../words/rounds';
import { SavedGamesService } from '../data/games/saved-games.service';
import { showOf } from '../data/games/saved-show';
import { GameHost } from './game-host';
import { LocalShow } from './local-show';
import { SeriesCard } from './series-card';

/** Provides the `GameHost` of the `LocalShow` that its element provides. */
@Directive({
  selector: '[appLocalHost]',
  providers: [{ provide: GameHost, useExisting: forwardRef(() => LocalHostDirective) }],
})
export class LocalHostDirective implements GameHost {
  private readonly show = inject(LocalShow);
  private readonly saves = inject(SavedGamesService);
  private readonly latest = toSignal(this.show.updates, { requireSync: true });
  private readonly saved = computed(() =>
    this.saves.all().find(({ id }) => id === this.latest().view?.gameId),
  );

  readonly answer = computed(() => {
    const saved = this.saved();
    return (saved && answerIn(showOf(saved))) ?? null;
  });
  readonly card = new SeriesCard(this.saved, this.answer);
  readonly refusals = new Subject<string>();

  send(intent: HostIntent): void {
    const refusal = this.show.overrule(intent);
    if (refusal) this.refusals.next(roundRefusalWords(refusal));
  }
}
