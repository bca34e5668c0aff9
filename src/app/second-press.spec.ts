import { TIDY, dealOf } from '../testing/deals';
import { Studio } from '../testing/studio';
import { Table } from '../testing/table';

describe('a second press', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  const aimAt = (name: string) => studio.aimAt(studio.button(name)!);

  function twice(press: () => unknown, gap = 120) {
    press();
    studio.wait(gap);
    press();
  }

  describe('at a host’s desk', () => {
    beforeEach(async () => {
      await table.sit(dealOf(TIDY), { host: true }, '&host=1');
      table.play(11, 12);
    });

    it('does not land on the Back that has replaced Solve', () => {
      twice(aimAt('Solve'));
      expect(studio.button('Right')).toBeDefined();
    });

    it('counts after time to look', () => {
      twice(aimAt('Solve'), 500);
      expect(studio.button('Right')).toBeUndefined();
    });

    it('counts at once on a button that is somewhere else', () => {
      aimAt('Solve')();
      aimAt('Right')();
      studio.settle();
      expect(studio.mark('outcome')).toBe('won');
    });

    it('counts at once from a screen reader', () => {
      aimAt('Solve')();
      studio.press('Back');
      expect(studio.button('Right')).toBeUndefined();
    });

    for (const [how, undo] of [
      ['button', () => aimAt('Undo')()],
      ['key', () => studio.key('u')],
    ] as const) {
      it(`of Undo’s ${how} takes back no second move`, () => {
        twice(undo);
        studio.settle();
        expect(table.showing('prize')).toEqual([11]);
      });
    }

    it('of the clicker’s Forward gives no verdict', () => {
      twice(() => studio.key('PageDown'));
      expect(studio.button('Right')).toBeDefined();
    });

    it('of Forward gives the verdict after time to listen', () => {
      twice(() => studio.key('PageDown'), 500);
      studio.settle();
      expect(studio.mark('outcome')).toBe('won');
    });

    it('is not made by a key that is held down, however long', () => {
      studio.key('PageDown');
      twice(() => studio.key('PageDown', { repeat: true }), 2000);
      expect(studio.button('Right')).toBeDefined();
    });

    it('of Enter does not press the button that the first one renamed', () => {
      studio.button('Solve')!.focus();
      studio.key('Enter');
      studio.press('Solve');
      expect(studio.key('Enter').defaultPrevented).toBeTrue();
    });

    it('of Forward does not go on from a finale that the first one skipped', async () => {
      table.play('Solve', 'Right');
      twice(() => studio.key('PageDown'));
      await studio.until(() => true);
      expect(table.saved.id).toBe('test');
    });

    it('steps the turn clock again', () => {
      twice(() => studio.key('c'));
      expect(studio.find('[role="timer"]').textContent).toBe('30');
    });
  });

  it('does not land on what has replaced the quick round’s Start', async () => {
    await studio.load('/quick');
    const tap = aimAt('Start');
    tap();
    await studio.until(() => studio.phase === 'opening');
    tap();
    expect(studio.phase).toBe('opening');
  });

  it('does not answer a question that has opened under the finger', async () => {
    await table.sit();
    const tap = aimAt('Give up');
    const { x, y } = studio.button('Give up')!.getBoundingClientRect();
    tap();
    studio.button('Yes, give up')!.style.cssText = `position: fixed; left: ${x}px; top: ${y}px`;
    tap();
    expect(studio.mark('outcome')).toBeUndefined();
  });

  it('calls the square next door', async () => {
    await table.sit();
    const square = studio.find('[data-square="11"]');
    const next = studio.find('[data-square="12"]');
    square.scrollIntoView();
    const [left, right] = [square, next].map((one) => one.getBoundingClientRect());
    studio.aimAt(square, new DOMRect(left.right - 4, left.y, 0, left.height))();
    studio.aimAt(next, new DOMRect(right.left + 4, right.y, 0, right.height))();
    studio.settle();
    expect(table.showing('puzzle')).toEqual([11, 12]);
  });

  it('spells a square’s number', async () => {
    await table.sit();
    twice(() => studio.key('2'));
    expect(document.activeElement).toBe(studio.find('[data-square="22"]'));
  });

  it('types a double letter', async () => {
    await table.sit();
    table.play(11, 12, 'Solve');
    studio.key('o');
    expect(studio.key('o').defaultPrevented).toBeFalse();
  });

  it('reaches a button that stays as it was, such as an Echo pad', async () => {
    await studio.load('/echo', () => studio.all('[data-pad]').length);
    const pad = studio.find('[data-pad]');
    const pressed = jasmine.createSpy();
    pad.addEventListener('click', pressed);
    twice(studio.aimAt(pad));
    expect(pressed).toHaveBeenCalledTimes(2);
  });
});
