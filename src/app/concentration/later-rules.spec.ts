import { PUZZLE, TIDY_1973, TIDY_1987, dealOf } from '../../testing/deals';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { SETTINGS } from '../data/settings';

describe('The stage under the later rules', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);
  const label = (square: number) => studio.find(`[data-square="${square}"]`).ariaLabel;
  const said = () => studio.find('[role="status"]').textContent;
  const aside = () => studio.find('app-console [aria-live]').textContent;
  const rackText = (seat: number) => studio.find(`[data-rack="${seat}"]`).textContent;
  const tokens = (seat: number) =>
    studio.all(`[data-rack="${seat}"] [data-token]`).map(({ textContent }) => textContent.trim());

  for (const [rules, layout, square, name, words] of [
    ['1973', TIDY_1973, 7, 'Free Look', 'opens with no match'],
    ['1973', TIDY_1973, 9, 'Bonus Number', 'a third call'],
    ['1987', TIDY_1987, 1, 'Wild Card', 'opens its partner'],
    ['1987', TIDY_1987, 4, 'Red Take', 'take a prize'],
    ['1987', TIDY_1987, 6, 'Green Take', 'take a prize'],
    ['1987', TIDY_1987, 8, 'Cashpot', 'grows by $100'],
  ] as const) {
    it(`names the ${name} of ${rules}, and explains it the first time only`, async () => {
      const turnUp = async () => {
        await table.sit(dealOf(layout, 2, rules), { rules }, `&rules=${rules}`);
        table.tap(square);
        studio.wait(800);
      };
      await turnUp();
      expect(label(square)).toBe(`Square ${square}: ${name}`);
      studio.wait(1500);
      expect(said()).toContain(words);
      await turnUp();
      studio.wait(1500);
      expect(said()).not.toContain(words);
    });
  }

  describe('1973', () => {
    const sit = () => table.sit(dealOf(TIDY_1973, 2, '1973'), { rules: '1973' }, '&rules=1973');

    it('shows and reads out the head start, takes no call meanwhile, and turns it back', async () => {
      const deal = { ...dealOf(TIDY_1973, 2, '1973'), headStart: [11, 13, 15, 17] };
      await table.sit(deal, { rules: '1973' }, '&rules=1973');
      studio.wait(2500);
      table.tap(1);
      expect(table.showing('prize')).toEqual([11, 13, 15, 17]);
      expect(aside()).toBe('11: A. 13: B. 15: C. 17: D');
      studio.settle();
      expect(table.showing('number').length).toBe(30);
    });

    for (const pace of ['relaxed', 'normal', 'quick']) {
      it(`turns the head start up at the same moment at the ${pace} pace`, async () => {
        studio.storage.put('settings', { ...SETTINGS.initial, pace });
        const deal = { ...dealOf(TIDY_1973, 2, '1973'), headStart: [11, 13, 15, 17] };
        await table.sit(deal, { rules: '1973' }, '&rules=1973');
        studio.wait(1300);
        expect(table.showing('prize')).toEqual([]);
        studio.wait(200);
        expect(table.showing('prize')).toEqual([11, 13, 15, 17]);
      });
    }

    it('opens a Free Look at once, keeps the first call up, and allows a guess', async () => {
      await sit();
      table.play(11, 7);
      expect(table.showing('puzzle')).toEqual([7]);
      expect(table.showing('prize')).toEqual([11]);
      expect(studio.button('Solve')!.ariaDisabled).toBe('false');
    });

    it('racks a Bonus Number, and spends it on a third call after a miss', async () => {
      await sit();
      table.play(9, 10);
      expect(tokens(0)).toEqual(['Bonus Number']);
      table.play(11, 13);
      expect(said()).toContain('call a third');
      await studio.until(() => !tokens(0).length);
      table.play(14);
      expect(table.rack(0)).toEqual(['B×1']);
      expect(table.showing('prize')).toEqual([]);
    });
  });

  describe('1987', () => {
    const sit = (seats = 2, more = {}) =>
      table.sit({ ...dealOf(TIDY_1987, seats, '1987'), ...more }, { rules: '1987' }, '&rules=1987');

    it('moves the focus over five rows of five', async () => {
      await sit();
      studio.find('[data-square="20"]').focus();
      studio.key('ArrowDown');
      studio.key('ArrowDown');
      expect(document.activeElement?.ariaLabel).toBe('Square 25');
    });

    it('racks the money of a run of Wilds, and opens the partner of its last call', async () => {
      await sit();
      table.play(1, 2);
      expect(rackText(0)).toMatch(/If solved\s*\$500/);
      table.play(3);
      expect(said()).toContain('Three Wilds! $1,000 if you solve it.');
      table.play(10);
      expect(table.showing('puzzle')).toEqual([1, 2, 3, 10, 11]);
    });

    it('shows and says what the Cashpot holds', async () => {
      await sit();
      table.play(8);
      expect(studio.find('[data-square="8"]').textContent).toMatch(/Cashpot\s*\$500/);
      expect(said()).toContain('8: Cashpot, $500');
    });

    it('saves a Take as a token, to be used after a later match', async () => {
      await sit();
      table.play(4, 5, 'Pass', 10, 11, 'Pass');
      expect(tokens(0)).toEqual(['Red Take']);
      expect(studio.button('Use Red Take')).toBeUndefined();
      table.play(12, 13, 'Use Red Take', 'Take A');
      expect(table.rack(0)).toEqual(['B×1', 'A×1']);
      await studio.until(() => !tokens(0).length);
    });

    describe('in a speed round', () => {
      async function start(seats: number) {
        await sit(seats);
        studio.button('Speed round')!.focus();
        table.play('Speed round', 'Start the speed round');
        await studio.until(() => studio.phase === 'speed');
      }

      it('opens a square a second, and reads each out', async () => {
        await start(2);
        [2000, 1000, 1000].forEach((time) => studio.wait(time));
        expect(table.showing('puzzle')).toEqual([1, 2, 3]);
        expect(aside()).toMatch(/^3: \w/);
      });

      for (const [seat, key] of [...'qzpm'].entries()) {
        it(`gives seat ${seat + 1} of four the key ${key}`, async () => {
          await start(4);
          studio.key(key);
          studio.settle();
          expect([studio.phase, studio.mark('turn')]).toEqual(['final', `${seat}`]);
        });
      }

      it('tells shared players their keys, and leaves Space to nobody', async () => {
        await start(2);
        expect(document.activeElement?.textContent).toBe('To buzz, press Q for Ann, P for Bob.');
      });

      it('puts a lone player’s focus on the buzzer', async () => {
        await start(1);
        expect(document.activeElement).toBe(studio.button('Buzz for Ann')!);
      });

      describe('after a buzz by key', () => {
        const box = () => studio.find<HTMLInputElement>('[aria-label="Your answer"]');
        let buzz: KeyboardEvent;

        beforeEach(async () => {
          await start(2);
          buzz = studio.key('p');
        });

        it('has the focus in the answer box at once, and keeps it there', () => {
          expect(document.activeElement).toBe(box());
          studio.wait(5000);
          expect(document.activeElement).toBe(box());
        });

        it('does not type that key, even if it is held', () => {
          expect(buzz.defaultPrevented).toBeTrue();
          expect(studio.key('p', { repeat: true }).defaultPrevented).toBeTrue();
        });

        it('takes an answer that starts with the same letter', () => {
          expect(studio.key('p').defaultPrevented).toBeFalse();
        });

        for (const [typed, kept] of [
          ['q', ''],
          ['qu', 'qu'],
        ]) {
          it(`keeps “${kept}” of “${typed}”, since a rival’s late buzz is no answer`, () => {
            box().value = typed;
            studio.wait(500);
            expect(box().value).toBe(kept);
          });
        }

        it('judges an answer that is sent at once', () => {
          box().value = PUZZLE.answer;
          studio.press('Solve');
          studio.settle();
          expect(studio.mark('outcome')).toBe('won');
        });
      });

      it('waits after a reload until it is resumed', async () => {
        await start(2);
        studio.wait(2000);
        await table.open(studio.url);
        studio.wait(10_000);
        expect(table.showing('puzzle')).toEqual([1]);
        studio.press('Resume the speed round');
        studio.wait(1000);
        expect(table.showing('puzzle')).toEqual([1, 2]);
      });

      it('stops the wall for the first buzz alone', async () => {
        await start(2);
        table.play('Buzz for Bob', 'Buzz for Ann');
        studio.wait(10_000);
        expect(table.showing('puzzle')).toEqual([]);
        expect(said()).toContain('Bob, what does it say?');
      });

      it('shuts a wrong answer out, and lets another seat win', async () => {
        await start(3);
        table.play('Buzz for Bob');
        table.guess('no idea');
        expect(said()).toContain('That puts Bob out.');
        expect(studio.button('Buzz for Bob')!.ariaDisabled).toBe('true');
        table.play('Buzz for Cy');
        table.guess(PUZZLE.answer);
        expect(said()).toContain('Cy won');
      });

      it('is drawn when every seat is shut out', async () => {
        await start(2);
        table.play('Buzz for Bob', 'Pass', 'Buzz for Ann', 'Pass');
        expect(studio.mark('outcome')).toBe('draw');
      });

      it('waits to be started when it decides a match', async () => {
        await sit(2, { speed: true });
        studio.wait(10_000);
        expect(table.showing('puzzle')).toEqual([]);
        expect(document.activeElement).toBe(studio.button('Start the speed round')!);
      });
    });
  });
});
