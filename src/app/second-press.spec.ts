import { TIDY, dealOf } from '../testing/deals';
import { TestApp } from '../testing/test-app';
import { TestWall } from '../testing/test-wall';

describe('a second press', () => {
  const app = TestApp.forEachSpec();
  const wall = new TestWall(app);

  const aimAt = (name: string) => app.aimAt(app.button(name)!);

  function twice(press: () => unknown, gap = 120) {
    press();
    app.wait(gap);
    press();
  }

  describe('at a host’s desk', () => {
    beforeEach(async () => {
      await wall.sit(dealOf(TIDY), { host: true }, '&host=1');
      wall.play(11, 12);
    });

    it('does not land on the Back that has replaced Solve', () => {
      twice(aimAt('Solve'));
      expect(app.button('Right')).toBeDefined();
    });

    it('counts after time to look', () => {
      twice(aimAt('Solve'), 500);
      expect(app.button('Right')).toBeUndefined();
    });

    it('counts at once on a button that is somewhere else', () => {
      aimAt('Solve')();
      aimAt('Right')();
      app.settle();
      expect(app.mark('outcome')).toBe('won');
    });

    it('counts at once from a screen reader', () => {
      aimAt('Solve')();
      app.press('Back');
      expect(app.button('Right')).toBeUndefined();
    });

    for (const [how, undo] of [
      ['button', () => aimAt('Undo')()],
      ['key', () => app.key('u')],
    ] as const) {
      it(`of Undo’s ${how} takes back no second move`, () => {
        twice(undo);
        app.settle();
        expect(wall.showing('prize')).toEqual([11]);
      });
    }

    it('of the clicker’s Forward gives no verdict', () => {
      twice(() => app.key('PageDown'));
      expect(app.button('Right')).toBeDefined();
    });

    it('of Forward gives the verdict after time to listen', () => {
      twice(() => app.key('PageDown'), 500);
      app.settle();
      expect(app.mark('outcome')).toBe('won');
    });

    it('is not made by a key that is held down, however long', () => {
      app.key('PageDown');
      twice(() => app.key('PageDown', { repeat: true }), 2000);
      expect(app.button('Right')).toBeDefined();
    });

    it('of Enter does not press the button that the first one renamed', () => {
      app.button('Solve')!.focus();
      app.key('Enter');
      app.press('Solve');
      expect(app.key('Enter').defaultPrevented).toBeTrue();
    });

    it('of Forward does not go on from a finale that the first one skipped', async () => {
      wall.play('Solve', 'Right');
      twice(() => app.key('PageDown'));
      await app.until(() => true);
      expect(wall.saved.id).toBe('test');
    });

    it('steps the turn clock again', () => {
      twice(() => app.key('c'));
      expect(app.find('[role="timer"]').textContent).toBe('30');
    });
  });

  it('does not land on what has replaced the quick round’s Start', async () => {
    await app.load('/quick');
    const tap = aimAt('Start');
    tap();
    await app.until(() => app.phase === 'opening');
    tap();
    expect(app.phase).toBe('opening');
  });

  it('does not answer a question that has opened under the finger', async () => {
    await wall.sit();
    const tap = aimAt('Give up');
    const { x, y } = app.button('Give up')!.getBoundingClientRect();
    tap();
    app.button('Yes, give up')!.style.cssText = `position: fixed; left: ${x}px; top: ${y}px`;
    tap();
    expect(app.mark('outcome')).toBeUndefined();
  });

  it('calls the square next door', async () => {
    await wall.sit();
    const square = app.find('[data-square="11"]');
    const next = app.find('[data-square="12"]');
    square.scrollIntoView();
    const [left, right] = [square, next].map((one) => one.getBoundingClientRect());
    app.aimAt(square, new DOMRect(left.right - 4, left.y, 0, left.height))();
    app.aimAt(next, new DOMRect(right.left + 4, right.y, 0, right.height))();
    app.settle();
    expect(wall.showing('puzzle')).toEqual([11, 12]);
  });

  it('spells a square’s number', async () => {
    await wall.sit();
    twice(() => app.key('2'));
    expect(document.activeElement).toBe(app.find('[data-square="22"]'));
  });

  it('types a double letter', async () => {
    await wall.sit();
    wall.play(11, 12, 'Solve');
    app.key('o');
    expect(app.key('o').defaultPrevented).toBeFalse();
  });

  it('reaches a button that stays as it was, such as an Echo pad', async () => {
    await app.load('/echo', () => app.all('[data-pad]').length);
    const pad = app.find('[data-pad]');
    const pressed = jasmine.createSpy();
    pad.addEventListener('click', pressed);
    twice(app.aimAt(pad));
    expect(pressed).toHaveBeenCalledTimes(2);
  });
});
