import { TestBed } from '@angular/core/testing';
import { OPEN_DIALOGS } from './stage-in-view';
import { Timeline } from './timeline';

describe('Timeline', () => {
  let timeline: Timeline<{ step: number }>;
  const twoSteps = [{ show: () => ({ step: 1 }), hold: 1000 }, { show: () => ({ step: 2 }) }];
  const stepAfter = (milliseconds: number) => {
    jasmine.clock().tick(milliseconds);
    return timeline.scene().step;
  };

  beforeEach(() => {
    jasmine.clock().install().mockDate();
    timeline = TestBed.runInInjectionContext(() => new Timeline({ step: 0 }));
  });
  afterEach(() => jasmine.clock().uninstall());

  it('drops what was playing when something new is played', () => {
    const done = jasmine.createSpy();
    timeline.play(twoSteps, done);
    timeline.play([]);
    expect(stepAfter(5000)).toBe(1);
    expect(done.calls.any()).toBeFalse();
  });

  it('waits while the document is hidden', () => {
    timeline.play(twoSteps);
    stepAfter(600);
    const hidden = spyOnProperty(document, 'hidden').and.returnValue(true);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(stepAfter(20_000)).toBe(1);
    hidden.and.returnValue(false);
    document.dispatchEvent(new Event('visibilitychange'));
    expect(stepAfter(399)).toBe(1);
    expect(stepAfter(1)).toBe(2);
  });

  it('waits while a dialog covers the stage', () => {
    timeline.play(twoSteps);
    TestBed.inject(OPEN_DIALOGS).next(1);
    expect(stepAfter(5000)).toBe(1);
    TestBed.inject(OPEN_DIALOGS).next(0);
    expect(stepAfter(1000)).toBe(2);
  });
});
