import { Type, signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { of } from 'rxjs';
import { dealRound, roundView } from '../../../engine/rounds/car/car-round';
import { dealDoublePlay, doublePlayView } from '../../../engine/rounds/double-play/double-play';
import { seededRandom } from '../../../engine/random';
import { PUZZLE, TIDY, dealOf, secretRebus } from '../../../testing/deals';
import { TestApp } from '../../../testing/test-app';
import { LiveCarRound, LiveDoublePlay } from '../../live-game/live-bonus-round';
import { CarStageComponent } from '../car/car-stage.component';
import { DoublePlayStageComponent } from '../double-play/double-play-stage.component';

describe('a bonus round’s stage, on a device that arrives in mid-round to watch', () => {
  const app = TestApp.forEachSpec();
  const random = seededRandom('test');

  async function watch(stage: Type<unknown>, provide: unknown, view: object) {
    const send = jasmine.createSpy('send');
    const updates = of({ view, event: { type: 'ticked' } });
    const useValue = { updates, send, player: signal('Bob'), mayAct: signal(false) };
    app.providers = [{ provide, useValue }];
    await app.load('/');
    const fixture = TestBed.createComponent(stage);
    fixture.componentRef.setInput('nextLabel', 'Go on');
    app.page = fixture.nativeElement;
    app.wait(0);
    return send;
  }

  it('shows the car round and sends no call', async () => {
    const view = { ...roundView(dealRound(random, 12_000)), status: 'running', clock: 'standard' };
    const send = await watch(CarStageComponent, LiveCarRound, view);
    app.click('[data-square="1"]');
    expect(app.phase).toBe('call');
    expect(app.mark('seconds')).toBe('12');
    expect(send).not.toHaveBeenCalled();
  });

  it('shows Double Play with no controls', async () => {
    const round = dealDoublePlay([PUZZLE, PUZZLE], random, 'standard');
    const rebus = { piece: secretRebus(dealOf(TIDY)).pieces[0], answer: '', reading: '' };
    const view = doublePlayView({ ...round, phase: 'running' }, [rebus, rebus]);
    await watch(DoublePlayStageComponent, LiveDoublePlay, view);
    expect(app.phase).toBe('call');
    expect(app.all('[data-rebus]').length).toBe(1);
    expect(app.button('Solve')).toBeUndefined();
  });
});
