import { sequenceFor } from '../../engine/side-games/echo';
import { Studio } from '../../testing/studio';
import { ECHO_RECORD, EchoRecord, bests, mergeEcho } from '../data/side-games/echo-record';

describe('EchoComponent', () => {
  const studio = Studio.forEachSpec();
  const load = (url = '/echo?seed=1') => studio.load(url, () => studio.button('Start'));
  const record = (): EchoRecord => studio.storage.data('echo');
  const score = () => studio.mark('score');
  const lightsOf = (round: number, seat = 0) => sequenceFor('medium', `1/${seat}`, round);
  const otherThan = (pad: string) => (pad === 'red' ? 'blue' : 'red');
  const setUp = (setup: object) =>
    studio.storage.put('echo', { games: [], setup: { ...ECHO_RECORD.initial.setup, ...setup } });
  const reload = () => studio.load('/echo?seed=1', () => score());
  const plates = () => studio.all('dd').map((figure) => figure.textContent);
  const closed = () => studio.until(() => studio.all('dialog').length === 0);
  const lit = () => studio.all('[data-lit="true"]')[0]?.dataset['pad'];
  const tap = (pad?: string) => studio.click(`[data-pad="${pad}"]`);
  const watch = () => {
    const seen: string[] = [];
    for (let before, steps = 0; studio.phase === 'wait' && steps < 400; steps++) {
      studio.wait(50);
      if (lit() && !before) seen.push(lit()!);
      before = lit();
    }
    return seen;
  };
  const play = (rounds: number, button = 'Start') => {
    studio.press(button);
    for (let round = 0; round < rounds; round++) watch().forEach(tap);
    tap(otherThan(watch()[0]));
  };

  it('scores each right press, ends on a wrong one and keeps the best', async () => {
    await load();
    play(3);
    expect(studio.phase).toBe('over');
    expect(score()).toBe('6');
    expect(studio.text).toContain('A new best!');
    expect(document.activeElement).toBe(studio.button('Play again')!);
    play(1, 'Play again');
    expect(studio.text).not.toContain('A new best!');
    expect(bests(record()).map(({ value }) => value)).toEqual(['2', '6']);
    studio.press('Scores');
    studio.press('Reset scores');
    expect(record().games).toHaveSize(2);
    studio.press('Erase');
    expect(record().games).toEqual([]);
  });

  it('ignores taps before the lights and a second tap after a round, and lights no pressed pad', async () => {
    await load();
    studio.press('Start');
    const pad = lightsOf(1)[0];
    tap(pad);
    expect(studio.phase).toBe('wait');
    expect(score()).toBe('0');
    watch();
    tap(pad);
    tap(pad);
    expect(studio.phase).toBe('wait');
    expect(score()).toBe('1');
    expect(lit()).toBeUndefined();
  });

  it('plays by key, but not by a held one', async () => {
    await load();
    studio.press('Start');
    const key = studio.find(`[data-pad="${watch()[0]}"] kbd`).textContent.toLowerCase();
    studio.key(key, { repeat: true });
    expect(score()).toBe('0');
    studio.key(key);
    expect(score()).toBe('1');
  });

  it('lets practice start early, and records nothing', async () => {
    await load();
    studio.click('.tick input');
    studio.press('Start');
    studio.wait(2000);
    tap(lit());
    expect(score()).toBe('1');
    studio.press('Give up');
    expect(studio.button('Play again')).toBeUndefined();
    studio.press('End the game');
    expect(studio.phase).toBe('over');
    expect(record().games).toEqual([]);
  });

  it('gives named players a turn each', async () => {
    await load();
    studio.press('Players');
    const fields = studio.all('.field') as HTMLInputElement[];
    [fields[0].value, fields[2].value] = ['Ann', 'ann'];
    studio.press('Done');
    expect(studio.text).toContain('different names');
    fields[2].value = '<b>x</b>';
    studio.press('Done');
    await studio.until(() => !studio.button('Done'));
    play(1);
    expect(studio.text).toContain('Next up: <b>x</b>.');
    play(2);
    expect(studio.phase).toBe('over');
    expect(studio.text).toContain('<b>x</b> won with 3!');
  });

  it('waits in a hidden tab, and keeps a game while another link is open', async () => {
    await load();
    play(0);
    studio.press('Play again');
    studio.visible.next(false);
    studio.wait(20_000);
    expect(studio.phase).toBe('wait');
    studio.visible.next(true);
    const lights = watch();
    expect(lights).toHaveSize(1);
    tap(lights[0]);
    await studio.go('/echo?seed=2', () => studio.button('Start'));
    expect(watch()).toEqual([]);
    expect(record().games.map(({ score }) => score)).toEqual([0, 1]);
    await studio.go('/echo?seed=1', () => studio.button('Give up'));
    expect(watch()).toEqual(lightsOf(2));
  });

  describe('while the lamps are playing', () => {
    /** Runs the clock until that many more lamps have come on, and names them. */
    const awaitLights = (count: number) => {
      const seen: string[] = [];
      for (let before = lit(), steps = 0; seen.length < count && steps < 200; steps++) {
        studio.wait(50);
        if (lit() && !before) seen.push(lit()!);
        before = lit();
      }
      return seen;
    };

    it('counts a right press during the last lamp, and no earlier one', async () => {
      await load();
      studio.press('Start');
      tap(awaitLights(1)[0]);
      expect(score()).toBe('1');
      const [first, second] = lightsOf(2);
      awaitLights(1);
      tap(first);
      expect(score()).toBe('1');
      awaitLights(1);
      tap(first);
      expect(score()).toBe('2');
      expect(lit()).toBe(second);
      studio.settle();
      tap(second);
      expect(watch()).toEqual(lightsOf(3));
    });

    it('forgives a wrong press during the last lamp', async () => {
      await load();
      studio.press('Start');
      tap(otherThan(awaitLights(1)[0]));
      studio.settle();
      expect(studio.phase).toBe('call');
    });

    it('plays every lamp in Practice, however early the presses come', async () => {
      setUp({ practice: true });
      await load();
      studio.press('Start');
      tap(awaitLights(1)[0]);
      tap(awaitLights(1)[0]);
      expect(awaitLights(1)).toEqual(lightsOf(2).slice(1));
      tap(lit());
      awaitLights(1);
      lightsOf(3).forEach(tap);
      expect(score()).toBe('6');
      expect(awaitLights(6)).toEqual([...lightsOf(3).slice(1), ...lightsOf(4)]);
    });
  });

  describe('between the turns of a contest', () => {
    beforeEach(async () => {
      setUp({ players: ['Ann', 'Bob'] });
      await load();
      play(2);
    });

    it('changes nothing when Players is opened and closed with Done', async () => {
      studio.press('Players');
      studio.press('Done');
      await closed();
      expect(studio.text).toContain('Next up: Bob.');
      expect(plates()).toEqual(['3', '0']);
    });

    for (const control of ['input[value="hard"]', '.tick input']) {
      it(`asks before ${control} ends it, and puts the control back if refused`, async () => {
        studio.click(control);
        studio.press('Keep it');
        await closed();
        expect(studio.find<HTMLInputElement>(control).checked).toBeFalse();
        expect(plates()).toEqual(['3', '0']);
        studio.click(control);
        studio.press('End it');
        await closed();
        expect(studio.find<HTMLInputElement>(control).checked).toBeTrue();
        expect(plates()).toEqual(['0', '0']);
      });
    }

    it('asks before new names end it', async () => {
      studio.press('Players');
      studio.find<HTMLInputElement>('.field').value = 'Cy';
      studio.press('Done');
      await studio.until(() => studio.button('End it'));
      expect(record().setup.players).toEqual(['Ann', 'Bob']);
      studio.press('End it');
      expect(record().setup.players).toEqual(['Cy', 'Bob']);
    });

    it('goes on after a reload, and after another in the next game', async () => {
      await reload();
      expect(studio.text).toContain('Next up: Bob.');
      studio.press('Start');
      watch().forEach(tap);
      await reload();
      expect(plates()).toEqual(['3', '1']);
      expect(watch()).toEqual(lightsOf(2, 1));
    });
  });

  it('resumes in mid-sequence by showing the lights that are left, and counts one game', async () => {
    await load();
    studio.press('Start');
    watch().forEach(tap);
    watch().forEach(tap);
    tap(watch()[0]);
    await reload();
    expect(score()).toBe('4');
    const rest = watch();
    expect(rest).toEqual(lightsOf(3).slice(1));
    rest.forEach(tap);
    expect(record().games.map((game) => game.score)).toEqual([6]);
  });

  it('resumes Practice as Practice, whatever has been chosen since', async () => {
    setUp({ practice: true });
    await load();
    studio.press('Start');
    setUp({ practice: false });
    await reload();
    studio.settle();
    tap(lit());
    expect(score()).toBe('1');
    expect(record().games).toEqual([]);
  });

  it('plays on when storage is full', async () => {
    studio.storage.full = true;
    await load();
    play(2);
    expect(plates()).toEqual(['3', '3', '1']);
  });

  it('explains a bad seed', async () => {
    await studio.load('/echo?seed=x');
    expect(studio.text).toContain('must be a whole number');
  });
});

describe('mergeEcho', () => {
  const scored = (scores: Record<string, number>): EchoRecord => ({
    ...ECHO_RECORD.initial,
    games: Object.entries(scores).map(([id, score]) => ({ id, score, level: 'easy' })),
  });

  it('counts each game once, at its higher score, however often it is merged', () => {
    const theirs = scored({ a: 1, b: 9, c: 0 });
    const merged = mergeEcho(scored({ a: 4, b: 2 }), theirs);
    expect(merged).toEqual(scored({ a: 4, b: 9, c: 0 }));
    expect(mergeEcho(merged, theirs)).toEqual(merged);
  });
});
