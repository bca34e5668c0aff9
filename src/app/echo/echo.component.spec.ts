import { Studio } from '../../testing/studio';
import { ECHO_RECORD, EchoRecord, bests, mergeEcho } from '../data/side-games/echo-record';

describe('EchoComponent', () => {
  const studio = Studio.forEachSpec();
  const load = (url = '/echo?seed=1') => studio.load(url, () => studio.button('Start'));
  const record = (): EchoRecord => studio.storage.data('echo');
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
    tap(watch()[0] === 'red' ? 'blue' : 'red');
  };

  it('scores each right press, ends on a wrong one and keeps the best', async () => {
    await load();
    play(3);
    expect([studio.phase, studio.mark('score')]).toEqual(['over', '6']);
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

  it('ignores taps while it plays and a second tap after a round, and lights no pressed pad', async () => {
    await load();
    studio.press('Start');
    studio.wait(2000);
    const pad = lit();
    tap(pad);
    expect([studio.phase, studio.mark('score')]).toEqual(['wait', '0']);
    watch();
    tap(pad);
    tap(pad);
    expect([studio.phase, studio.mark('score'), lit()]).toEqual(['wait', '1', undefined]);
  });

  it('plays by key, but not by a held one', async () => {
    await load();
    studio.press('Start');
    const key = studio.find(`[data-pad="${watch()[0]}"] kbd`).textContent.toLowerCase();
    studio.key(key, { repeat: true });
    expect(studio.mark('score')).toBe('0');
    studio.key(key);
    expect(studio.mark('score')).toBe('1');
  });

  it('lets practice start early, and records nothing', async () => {
    await load();
    studio.click('.tick input');
    studio.press('Start');
    studio.wait(2000);
    tap(lit());
    expect(studio.mark('score')).toBe('1');
    studio.press('Give up');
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
    expect(studio.text).toContain('<b>x</b> wins with 3!');
  });

  it('waits in a hidden tab, and drops the old game on a restart or a new link', async () => {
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
  });

  it('plays on when storage is full', async () => {
    studio.storage.full = true;
    await load();
    play(2);
    expect(studio.all('dd').map((figure) => figure.textContent)).toEqual(['3', '3', '1']);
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
