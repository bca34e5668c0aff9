import { dealBoard, openingTerms } from '../../../engine/rounds/wall/deal';
import { RULES_1987 } from '../../../engine/rounds/wall/rulesets/ruleset-1987';
import { seededRandom } from '../../../engine/random';
import { boardOf } from '../../../testing/board';
import { PUZZLE, TIDY, dealOf } from '../../../testing/deals';
import sample from '../../../testing/stored/host-1.json';
import turnTime from '../../../testing/stored/turn-time-1.json';
import { TestApp } from '../../../testing/test-app';
import { TestWall } from '../../../testing/test-wall';
import { LocalHostDirective } from '../../live-game/local-host.directive';

describe('a host’s desk', () => {
  const app = TestApp.forEachSpec();
  const wall = new TestWall(app);

  const sit = (seats = 2) => wall.sit(dealOf(TIDY, seats), { host: true }, '&host=1');
  const turn = () => app.mark('turn');

  /** Another key comes between, so that none is taken for the bounce of the last. */
  function keys(...pressed: string[]) {
    for (const key of pressed) {
      app.key(key);
      app.settle();
      app.key('Shift');
    }
  }

  function miss() {
    wall.tap(11, 13);
    app.wait(60_000);
  }

  it('is not part of a game without a host', async () => {
    await wall.sit();
    expect(app.button('Undo')).toBeUndefined();
  });

  for (const [value, hosted] of [
    ['true', true],
    ['Yes', true],
    ['0', false],
  ]) {
    it(`is ${hosted ? 'there' : 'absent'} with host=${value}`, async () => {
      await wall.open(`/play?player=Ann&host=${value}`);
      expect<unknown>(!!app.button('Undo')).toBe(hosted);
    });
  }

  describe('hearing an answer', () => {
    it('says why a team may not solve yet', async () => {
      await sit();
      app.press('Solve');
      expect(app.text).toContain('A match earns a guess.');
      expect(app.button('Right')).toBeUndefined();
    });

    it('asks for no typing and takes no call', async () => {
      await sit();
      wall.play(11, 12, 'Solve', 13);
      expect(app.all('[aria-label="Your answer"]')).toEqual([]);
      expect(wall.showing('prize')).toEqual([]);
    });

    it('gives the game to the team that is Right', async () => {
      await sit();
      wall.play(11, 12, 'Solve', 'Right');
      expect(app.mark('outcome')).toBe('won');
    });

    it('plays on after Wrong, with the answer unseen', async () => {
      await sit();
      wall.play(11, 12, 'Solve', 'Wrong');
      expect(app.phase).toBe('call');
      expect(app.page.innerHTML).not.toContain(PUZZLE.answer);
    });

    it('keeps the guess when the host goes Back', async () => {
      await sit();
      wall.play(11, 12, 'Solve', 'Back', 'Solve', 'Right');
      expect(app.mark('outcome')).toBe('won');
    });

    it('goes round the final guesses to a draw', async () => {
      await sit(4);
      while (app.phase === 'call') keys('o');
      const guessers = [0, 1, 2, 3].map(() => {
        const seat = turn();
        wall.play('Solve', 'Wrong');
        return seat;
      });
      expect(guessers).toEqual(['0', '1', '2', '3']);
      expect(app.mark('outcome')).toBe('draw');
    });

    it('needs no Solve after a buzz', async () => {
      const deal = dealBoard(openingTerms(2, RULES_1987), seededRandom('test'), []);
      await wall.sit({ ...deal, speed: true }, { host: true, rules: '1987' }, '&host=1&rules=1987');
      keys('PageDown');
      app.wait(1500);
      keys('q');
      expect(app.all('[aria-label="Your answer"]')).toEqual([]);
      keys('w', 'p', 'r');
      expect([app.mark('outcome'), turn()]).toEqual(['won', '1']);
    });
  });

  describe('Undo', () => {
    it('says when there is nothing to take back', async () => {
      await sit();
      app.press('Undo');
      expect(app.text).toContain('There is nothing to undo.');
    });

    it('gives a guess back after Wrong', async () => {
      await sit();
      wall.play(11, 12, 'Solve', 'Wrong', 'Undo', 'Solve', 'Right');
      expect([app.mark('outcome'), turn()]).toEqual(['won', '0']);
    });

    it('returns a prize that was taken, and that outlasts a reload', async () => {
      await sit();
      wall.play(11, 12, 'Pass', 3, 4, 'Take A', 'Undo');
      await wall.open(app.url);
      expect([wall.rack(0), wall.rack(1)]).toEqual([['A×1'], []]);
      expect(app.phase).toBe('transfer');
    });

    it('reopens a game that has ended, and takes it out of the log', async () => {
      await sit();
      wall.play(11, 12, 'Solve', 'Right', 'Undo');
      expect(wall.showing('puzzle')).toEqual([11, 12]);
      expect(app.storage.data('log')).toEqual([]);
    });
  });

  describe('help', () => {
    it('opens two squares that win nothing', async () => {
      await sit();
      keys('o');
      expect(wall.showing('puzzle').length).toBe(2);
      expect(wall.rack(0)).toEqual([]);
    });

    it('keeps the game out of personal bests', async () => {
      await sit();
      keys('o', 's', 'r');
      expect(app.storage.data('log')[0].assisted).toBeTrue();
    });

    it('moves the turn on from a team that has called one square', async () => {
      await sit(4);
      wall.play(11);
      keys('n');
      expect(turn()).toBe('1');
      expect(wall.showing('prize')).toEqual([]);
    });
  });

  describe('a held miss', () => {
    beforeEach(async () => {
      await sit();
      keys('d');
      miss();
    });

    it('stays up', () => {
      expect(wall.showing('prize')).toEqual([11, 13]);
    });

    it('turns back at Go on', () => {
      wall.play('Go on');
      expect(wall.showing('prize')).toEqual([]);
      expect(turn()).toBe('1');
    });

    it('turns back when misses are held no more', () => {
      keys('d');
      expect(wall.showing('prize')).toEqual([]);
    });

    it('can be undone', () => {
      wall.play('Undo');
      expect(wall.showing('prize')).toEqual([11]);
      expect(turn()).toBe('0');
    });
  });

  describe('the turn clock', () => {
    const seconds = () => Number(app.find('[role="timer"]').textContent);

    /** In steps, since the clock sets each tick after the last. */
    function pass(time: number) {
      for (let ticks = 0; ticks < time * 4; ticks++) app.wait(250);
    }

    beforeEach(async () => {
      await sit();
      keys('c');
    });

    it('waits for the first call', () => {
      pass(20);
      expect(seconds()).toBe(15);
    });

    it('moves the turn on when it runs out', () => {
      wall.play(11);
      pass(14);
      expect(turn()).toBe('0');
      pass(1);
      expect(app.text).toContain('Time’s up!');
      app.settle();
      expect([turn(), seconds()]).toEqual(['1', 15]);
    });

    it('says that time ran out, and not that the team passed', () => {
      wall.play(11);
      pass(15);
      expect(app.text).toContain('ran out of time');
    });

    it('gives no time back for a reload', async () => {
      wall.play(11);
      pass(10);
      await wall.open(app.url);
      expect(seconds()).toBe(5);
    });

    it('stores its time as the sample of version 1 does', () => {
      wall.play(11);
      pass(10);
      expect(app.storage.data('turn-time')).toEqual(turnTime.data);
    });

    it('lets no team wait a Forfeit out', () => {
      wall.play(11, 12, ...boardOf(dealOf(TIDY)).forfeit.slice(0, 2));
      pass(30);
      expect(app.phase).toBe('transfer');
    });

    it('starts afresh after Undo', () => {
      wall.play(11);
      pass(10);
      wall.play('Undo');
      expect(seconds()).toBe(15);
    });

    it('starts afresh after a match', () => {
      wall.play(11);
      pass(10);
      wall.play(12);
      expect(seconds()).toBe(15);
    });

    it('stands still while an answer is heard', () => {
      wall.play(11, 12);
      pass(5);
      wall.play('Solve');
      pass(30);
      expect(seconds()).toBe(10);
    });

    it('stands still while the stage is out of view', () => {
      wall.play(11);
      app.visible.next(false);
      pass(30);
      expect(seconds()).toBe(15);
    });
  });

  describe('Peek', () => {
    beforeEach(() => sit());

    for (const [how, letGo] of [
      ['the key comes up', () => document.dispatchEvent(new KeyboardEvent('keyup'))],
      ['the window loses the focus', () => window.dispatchEvent(new Event('blur'))],
    ] as const) {
      it(`shows the answer until ${how}`, () => {
        app.key('k');
        app.wait(1000);
        expect(app.text).toContain(PUZZLE.answer);
        letGo();
        app.wait(0);
        expect(app.text).not.toContain(PUZZLE.answer);
      });
    }

    it('shows a warning, and never the answer, for a slip of the finger', () => {
      app.key('k');
      app.wait(600);
      document.dispatchEvent(new KeyboardEvent('keyup'));
      for (let step = 0; step < 4; step++) {
        expect(app.text).toContain('Keep holding Peek');
        app.wait(300);
      }
      expect(app.text).not.toContain(PUZZLE.answer);
    });

    it('shows the answer until the finger lifts', () => {
      const textAfter = (type: string) => {
        app.button('Peek')!.dispatchEvent(new PointerEvent(type));
        app.wait(1000);
        return app.text;
      };
      expect(textAfter('pointerdown')).toContain(PUZZLE.answer);
      expect(textAfter('pointerup')).not.toContain(PUZZLE.answer);
    });
  });

  describe('a clicker', () => {
    beforeEach(async () => {
      await sit();
      wall.play(11, 12);
    });

    it('goes forward through Solve and Right', () => {
      keys('PageDown', 'PageDown');
      expect(app.mark('outcome')).toBe('won');
    });

    it('goes back for Wrong, and then for Undo', () => {
      keys('PageDown', 'PageUp');
      expect(app.text).toContain('that’s not it');
      keys('PageUp');
      expect(app.text).toContain('The host takes that back.');
    });

    for (const blank of ['b', '.']) {
      it(`passes with “${blank}”`, () => {
        keys(blank);
        expect(turn()).toBe('1');
      });
    }
  });

  it('fills the screen at one press', async () => {
    spyOnProperty(document, 'fullscreenEnabled').and.returnValue(true);
    const fill = spyOn(document.documentElement, 'requestFullscreen').and.resolveTo();
    await sit();
    keys('f');
    expect(fill).toHaveBeenCalledTimes(1);
  });

  it('keeps the screen awake between games', async () => {
    await sit();
    wall.play(11, 12, 'Solve', 'Right');
    const request = spyOn(navigator.wakeLock, 'request').and.rejectWith(new Error('Not allowed'));
    await wall.open(app.url);
    expect(request).toHaveBeenCalled();
  });

  it('tells a referee elsewhere when to wait, and when to go on', async () => {
    const pauses: unknown[] = [];
    const host = LocalHostDirective.prototype as { pause?: unknown };
    host.pause = (pause: unknown) => pauses.push(pause);
    try {
      await sit();
      wall.play(15, 16, 'Solve', 'Back');
      keys('d');
      miss();
      wall.play('Go on');
    } finally {
      delete host.pause;
    }
    expect(pauses).toEqual([null, 'hearing', null, 'miss', null]);
  });

  describe('stored choices', () => {
    it('open from the sample of version 1', async () => {
      app.storage.put('host', sample.data, sample.version);
      await sit();
      expect(app.find('[role="timer"]').textContent).toBe('30');
      miss();
      expect(app.button('Go on')).toBeDefined();
    });

    it('are written as the sample is', async () => {
      await sit();
      keys('d', 'c', 'c');
      expect(app.storage.data('host')).toEqual(sample.data);
    });
  });
});
