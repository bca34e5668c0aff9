import { Injectable } from '@angular/core';
import { DICE_ROUND, DiceRound } from '../../../engine/rounds/dice/dice-round';
import { Beat } from '../../shared/timeline';
import { Director } from '../director';

interface DiceScene {
  readonly phase: 'wait' | 'call' | 'over';
  readonly news: string;
}

@Injectable()
export class DiceDirector extends Director<DiceRound, DiceScene> {
  constructor() {
    super(DICE_ROUND, { phase: 'wait', news: '' });
    this.follow();
  }

  protected atRest({ own, mayRoll, totals }: DiceRound['view']): DiceScene {
    const news = own.length ? `You rolled ${own.join(' and ')}.` : '';
    return { phase: totals ? 'over' : mayRoll ? 'call' : 'wait', news };
  }

  protected beatsFor([{ face }]: readonly DiceRound['event'][]): Beat<DiceScene>[] {
    return [{ show: () => ({ phase: 'wait', news: `${face}!` }), hold: 500 }, this.rest()];
  }
}
