import { Injectable, computed, inject } from '@angular/core';
import { Observable, distinctUntilChanged, map, startWith, defer } from 'rxjs';
import { RoundEvent } from '../../../engine/rounds/car/car-round';
import { DoublePlayEvent, DoublePlayView } from '../../../engine/rounds/double-play/double-play';
import { BonusView } from '../../../engine/room/bonus';
import { BonusIntent } from '../../../engine/room/protocol';
import {
  BonusUpdate,
  CarView,
  LiveCarRound,
  LiveDoublePlay,
} from '../../live-game/live-bonus-round';
import { RemoteHost } from './remote-host';
import { RoomService } from '../connection/room.service';

/** A bonus round that a room's server referees and times. */
abstract class RemoteBonusRound<View, Event> {
  protected readonly room = inject(RoomService);
  private readonly game = computed(() => this.room.latest()?.game);
  protected abstract readonly kind: BonusView['kind'];

  /** Someone coming or going is no news to the stage. */
  readonly updates: Observable<BonusUpdate<View, Event>> = defer(() => {
    const latest = this.room.latest();
    return this.room.updates.pipe(startWith({ bonus: latest?.bonus, bonusEvent: undefined }));
  }).pipe(
    map(({ bonus, bonusEvent }) => ({
      view: bonus?.kind === this.kind ? this.shownHere(bonus.view as View) : null,
      event: bonusEvent as Event | undefined,
    })),
    distinctUntilChanged(
      (last, next) => !next.event && JSON.stringify(last.view) === JSON.stringify(next.view),
    ),
  );

  readonly player = computed(() => this.game()?.names[this.game()?.turn ?? 0] ?? '');
  readonly mayAct = computed(() => this.room.ownSeats().includes(this.game()?.turn ?? -1));

  send(intent: BonusIntent): void {
    if (this.mayAct()) this.room.move({ type: 'bonus', intent });
  }

  protected shownHere(view: View): View {
    return view;
  }
}

@Injectable()
export class RemoteCarRound extends RemoteBonusRound<CarView, RoundEvent> implements LiveCarRound {
  protected readonly kind = 'car';
}

@Injectable()
export class RemoteDoublePlay
  extends RemoteBonusRound<DoublePlayView, DoublePlayEvent>
  implements LiveDoublePlay
{
  protected readonly kind = 'double-play';

  readonly answer = inject(RemoteHost).answer;

  /** Right and Wrong are the host's alone. The player can type, even if the host has gone. */
  protected override shownHere(view: DoublePlayView): DoublePlayView {
    return { ...view, hosted: view.hosted && this.room.isHost() };
  }
}
