import { signal } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { BehaviorSubject } from 'rxjs';
import { STAGE_IN_VIEW } from './stage-in-view';
import { keepScreenAwake } from './screen';

describe('keepScreenAwake', () => {
  it('holds one lock in play, takes it again after a hidden tab, and lets go at the end', async () => {
    const held = new Set<object>();
    spyOn(navigator.wakeLock, 'request').and.callFake(async () => {
      const lock = { release: async () => held.delete(lock) };
      held.add(lock);
      return lock as unknown as WakeLockSentinel;
    });
    const [visible, playing] = [new BehaviorSubject(true), signal(false)];
    TestBed.configureTestingModule({ providers: [{ provide: STAGE_IN_VIEW, useValue: visible }] });
    TestBed.runInInjectionContext(() => keepScreenAwake(playing));

    const counts: number[] = [];
    for (const [shown, inPlay] of [
      [true, false],
      [true, true],
      [false, true],
      [true, true],
      [true, false],
    ]) {
      visible.next(shown);
      playing.set(inPlay);
      TestBed.tick();
      await new Promise((resolve) => setTimeout(resolve));
      counts.push(held.size);
    }
    expect(counts).toEqual([0, 1, 0, 1, 0]);
  });

  describe('in a browser that gives the lock only in a gesture', () => {
    let locks: { released: boolean }[];
    const settled = () => new Promise((resolve) => setTimeout(resolve));
    const held = () => locks.filter(({ released }) => !released).length;
    let inGesture = false;
    async function tap() {
      inGesture = true;
      document.body.click();
      inGesture = false;
      await settled();
    }

    beforeEach(async () => {
      locks = [];
      spyOn(navigator.wakeLock, 'request').and.callFake(async () => {
        if (!inGesture) throw new DOMException('Permission was denied', 'NotAllowedError');
        const lock = { released: false, release: async () => (lock.released = true) };
        locks.push(lock);
        return lock as unknown as WakeLockSentinel;
      });
      const visible = new BehaviorSubject(true);
      TestBed.configureTestingModule({
        providers: [{ provide: STAGE_IN_VIEW, useValue: visible }],
      });
      TestBed.runInInjectionContext(() => keepScreenAwake(() => true));
      TestBed.tick();
      await settled();
    });

    it('gets one lock at the next tap, however many follow', async () => {
      await tap();
      await tap();
      expect(held()).toBe(1);
    });

    it('gets it back at a tap after the browser has dropped it', async () => {
      await tap();
      locks[0].released = true;
      await tap();
      expect(held()).toBe(1);
    });
  });
});
