import { Injectable } from '@angular/core';
import { CAR_ROUND, CarEvent, CarRound, CarView } from '../../../engine/rounds/car/car-round';
import { Beat } from '../../shared/timeline';
import { BonusDirector } from '../bonus/bonus-director';
import { CarScene, READY, atRest, beatsFor, underWay } from './beats';

@Injectable()
export class CarDirector extends BonusDirector<CarRound, CarScene> {
  constructor() {
    super(CAR_ROUND, READY);
    this.follow();
  }

  call(square: number): void {
    if (this.scene().phase === 'call') this.send({ type: 'call', square });
  }

  protected atRest(view: CarView): CarScene {
    if (view.outcome || view.status === 'paused') return atRest(view, this.player());
    return view.status === 'ready' ? READY : underWay(view);
  }

  protected beatsFor(events: readonly CarEvent[], view: CarView): Beat<CarScene>[] {
    if (view.status === 'paused') return [this.rest()];
    return beatsFor(events[events.length - 1], view, this.player());
  }
}
