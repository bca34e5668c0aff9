import { Type, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { of } from 'rxjs';
import { CAR_ROUND, CarState } from '../../../engine/rounds/car/car-round';
import { carRound } from '../../../testing/bonus-rounds';
import { TIDY, dealOf, secretRebus } from '../../../testing/deals';
import { TestApp } from '../../../testing/test-app';
import { LiveShow } from '../../live-game/live-show';
import CarStageComponent from '../car/car-stage.component';
import DoublePlayStageComponent from '../double-play/double-play-stage.component';

describe('a bonus round’s stage, on a device that arrives in mid-round', () => {
  const app = TestApp.forEachSpec();
  const doublePlay = {
    kind: 'double-play',
    car: 'limo',
    clock: 'standard',
    timeLeft: 9000,
    phase: 'running',
    solved: 0,
    piece: secretRebus(dealOf(TIDY)).pieces[0],
    revealed: [],
  };

  async function watch(stage: Type<unknown>, round: object) {
    const view = { gameId: 'one', names: ['Ann', 'Bob'], turn: 1, ownSeats: [], ...round };
    const show = jasmine.createSpyObj<LiveShow>(['send', 'caughtUp'], {
      updates: of({ view: view as never, events: [{ type: 'ticked' }] }),
      failure: signal(null),
    });
    app.providers = [{ provide: LiveShow, useValue: show }];
    await app.load('/');
    const fixture = TestBed.createComponent(stage);
    fixture.componentRef.setInput('nextLabel', 'Go on');
    app.page = fixture.nativeElement;
    app.wait(0);
    return show.send;
  }

  it('shows a watcher the car round and sends no call', async () => {
    const state = carRound({ status: 'running', timeLeft: 12_000 }).deal as CarState;
    const view = CAR_ROUND.view(state, null, {} as never);
    const send = await watch(CarStageComponent, { ...view, kind: 'car' });
    app.click('[data-square="1"]');
    expect(app.phase).toBe('call');
    expect(app.mark('seconds')).toBe('12');
    expect(send).not.toHaveBeenCalled();
  });

  it('shows a watcher Double Play with no controls', async () => {
    await watch(DoublePlayStageComponent, doublePlay);
    expect(app.phase).toBe('call');
    expect(app.all('[data-rebus]').length).toBe(1);
    expect(app.button('Solve')).toBeUndefined();
  });

  for (const isHost of [true, false]) {
    it(`${isHost ? 'offers' : 'does not offer'} verdicts to the ${isHost ? 'host' : 'player'}`, async () => {
      const answering = { phase: 'answering', piece: null, hosted: true, ownSeats: [1], isHost };
      await watch(DoublePlayStageComponent, { ...doublePlay, ...answering });
      expect(!!app.button('Right')).toBe(isHost);
    });
  }
});
