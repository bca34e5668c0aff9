import { range } from '../../engine/numbers';
import { GAG_PRIZES, REAL_PRIZES } from '../../engine/rounds/wall/prizes';
import { PUZZLE, TIDY, dealOf } from '../../testing/deals';
import { boardOf } from '../../testing/board';
import { Studio } from '../../testing/studio';
import { Table } from '../../testing/table';
import { FETCH_LIBRARY_FILE } from '../data/library/library.service';
import { SETTINGS } from '../data/settings';
import { BROWSER_STORAGE } from '../data/storage/local-storage.service';
import { NEW_AUDIO_CONTEXT } from '../shared/sound/sound.service';

describe('ConcentrationComponent', () => {
  const studio = Studio.forEachSpec();
  const table = new Table(studio);

  for (const sound of [true, false]) {
    it(`takes two of three fast calls and passes control once, sound ${sound ? 'on' : 'off'}`, async () => {
      studio.storage.put('settings', { ...SETTINGS.initial, sound });
      await table.sit();
      for (const square of [11, 13, 15]) {
        table.tap(square);
        studio.wait(40);
      }
      expect(table.showing('prize')).toEqual([11, 13]);
      expect(studio.phase).toBe('wait');
      studio.wait(10_000);
      expect(table.showing('prize')).toEqual([]);
      expect(studio.mark('turn')).toBe('1');
    });
  }

  it('never matches a square with itself on a double click or a held Enter', async () => {
    await table.sit();
    table.tap(1, 1);
    studio.find('[data-square="1"]').focus();
    expect(studio.key('Enter', { repeat: true }).defaultPrevented).toBeTrue();
    expect(table.showing('prize')).toEqual([1]);
    expect(studio.phase).toBe('call');
  });

  it('holds every miss for the same time, set by the pace', async () => {
    const missLasts = () => {
      const start = Date.now();
      table.play(11, 13);
      return Date.now() - start;
    };
    await table.sit();
    const normal = missLasts();
    expect(missLasts()).toBe(normal);
    studio.storage.put('settings', { ...SETTINGS.initial, pace: 'relaxed' });
    await table.sit();
    expect(missLasts()).toBe(normal + 1000);
  });

  it('names squares by what they show, and closed ones not at all', async () => {
    await table.open('/play?player=Ann&player=Bob&seed=1');
    const { deal, puzzle } = table.saved;
    const secrets = [puzzle.answer, 'Wild', 'Forfeit', 'part of'];
    for (const square of deal.squares) if (square.prize) secrets.push(square.prize.name);
    const spoken = studio.text + studio.all('[aria-label]').map((element) => element.ariaLabel);
    expect(secrets.filter((secret) => spoken.includes(secret))).toEqual([]);

    await table.sit();
    const label = (square: number) => studio.find(`[data-square="${square}"]`).ariaLabel;
    table.play(1);
    expect(label(1)).toBe('Square 1: Wild Card');
    expect(label(2)).toBe('Square 2');
    table.play(27);
    expect(label(27)).toContain('Square 27: part of an oak');
    table.play(3, 5);
    expect(studio.text).not.toMatch(/One Gift/);
  });

  it('shows a duplicate as one checked line, and offers the right rack in a transfer', async () => {
    await table.sit();
    table.play(1, 2, 11, 12);
    expect(table.rack(0)).toEqual(['A×2']);
    expect(studio.all('[aria-label="held twice"]').length).toBe(1);
    table.play('Pass', 13, 14, 3, 4);
    expect(studio.all('[data-prize] button').map(({ ariaLabel }) => ariaLabel)).toEqual(['Take A']);
    expect(document.activeElement).toBe(studio.button('Take A')!);
    table.play('Take A');
    expect(table.rack(0)).toEqual(['A×1']);
    expect(table.rack(1)).toEqual(['B×1', 'A×1']);
  });

  it('closes up a rack when a prize leaves, and shifts no layout to do it', async () => {
    await table.sit();
    table.play(11, 12, 13, 14);
    const [first, second] = studio.all('[data-rack="0"] [data-prize]');
    const [left, laidOutAt] = [first.getBoundingClientRect().left, second.offsetLeft];
    expect(second.getBoundingClientRect().left).toBeGreaterThan(left);
    table.play(5, 6, 'Forfeit A');
    second.getAnimations().forEach((glide) => glide.finish());
    expect(second.getBoundingClientRect().left).toEqual(left);
    expect(second.offsetLeft).toEqual(laidOutAt);
  });

  it('deals a fresh, working board after giving up in the middle of a Forfeit', async () => {
    await table.sit();
    table.play(11, 12, 5, 6);
    await table.giveUp();
    studio.settle();
    expect(studio.mark('outcome')).toBe('gave-up');
    expect(studio.text).toContain(PUZZLE.answer);
    await table.playAgain();
    expect(table.showing('number').length).toBe(30);
    expect(table.rack(0)).toEqual([]);
    expect(studio.mark('turn')).toBe('1');
    table.tap(7);
    expect(table.showing('prize')).toEqual([7]);
  });

  it('ignores a call while the board resets, and shows no piece of the next puzzle', async () => {
    await table.sit();
    await table.giveUp();
    studio.settle();
    const picture = () => studio.all('.puzzle').map(({ style }) => style.backgroundImage);
    const old = picture();
    studio.press('Play again');
    await studio.until(() => table.saved.gamesBefore === 1 && table.saved.puzzle);
    studio.wait(1000);
    table.tap(7);
    expect(picture()).toEqual(old);
    expect(table.saved.actions).toEqual([]);
    studio.wait(1000);
    await studio.until(() => studio.phase === 'call');
    expect(table.showing('number').length).toBe(30);
    expect(studio.all('.puzzle[style*=url]').length).toBe(0);
  });

  it('lets nothing from a miss move or speak after giving up or leaving', async () => {
    await table.sit();
    table.tap(11, 13);
    await table.giveUp();
    studio.wait(5000);
    expect(table.showing('puzzle').length).toBe(30);
    expect(studio.text).not.toContain('No match');

    await table.sit();
    table.tap(11, 13);
    await studio.go('/');
    const oscillators = spyOn(window, 'OscillatorNode').and.callThrough();
    document.body.click();
    studio.wait(5000);
    expect(oscillators).not.toHaveBeenCalled();
  });

  it('resumes after a reload in every phase', async () => {
    const stage = () => [
      ['phase', 'turn', 'outcome'].map((name) => studio.mark(name)),
      studio.all('[data-square]').map(({ ariaLabel }) => ariaLabel),
      [table.rack(0), table.rack(1)],
      studio.all('button[aria-disabled="false"]').length,
    ];
    const rest = Array.from({ length: 16 }, (_, index) => index + 15);
    const stretches = [[11], [12], [1, 2], [13], [14], [5, 6], ['Forfeit A', 3, 4], ['Take A']];
    const phases = new Set();
    await table.sit(dealOf(TIDY.replace('>>>>>>', '>>KKLL')));
    for (const moves of [...stretches, [7, 8, 9, 10, ...rest], ['Pass'], ['Pass']]) {
      table.play(...moves);
      await studio.until(() => true);
      const before = stage();
      await table.open(studio.url);
      expect(stage()).toEqual(before);
      phases.add(studio.phase);
    }
    expect(phases).toEqual(new Set(['call', 'transfer', 'final', 'over']));
  });

  it('counts a miss that a reload interrupts', async () => {
    await table.sit();
    table.tap(11, 13);
    await studio.load(studio.url);
    expect(studio.mark('turn')).toBe('1');
    expect(table.showing('prize')).toEqual([]);
  });

  it('waits while the tab is hidden', async () => {
    await table.sit();
    table.tap(11, 13);
    studio.wait(1000);
    studio.visible.next(false);
    studio.wait(20_000);
    studio.visible.next(true);
    studio.wait(1000);
    expect(table.showing('prize')).toEqual([11, 13]);
    studio.wait(600);
    expect(studio.phase).toBe('call');
  });

  it('takes an answer with digits, spaces and an apostrophe, and fires no shortcut', async () => {
    await table.sit();
    table.play(11, 12);
    expect(studio.all('input')).toEqual([]);
    studio.press('Solve');
    for (const key of ['4', ' ', "'", 'ArrowLeft'])
      expect(studio.key(key).defaultPrevented).toBeFalse();
    expect(document.activeElement?.ariaLabel).toBe('Your answer');
    table.guess('it’s 4 o’clock');
    expect(studio.mark('outcome')).toBe('won');
    expect(studio.text).toEqual(jasmine.stringContaining('Ann won $100!'));
  });

  it('sounds the rebus out clue by clue, and keeps totals for the next game', async () => {
    await table.sit();
    table.play(13, 14);
    table.guess(PUZZLE.answer);
    const sounded = Array.from({ length: 5 }, () => {
      studio.wait(650);
      return studio.find('.clues .now').textContent.trim();
    });
    expect(sounded).toEqual(['EYE', 'ts', '4', 'OAK', 'LOCK']);
    const steps = [650, 1300, 3600].map((time) => (studio.wait(time), studio.mark('step')));
    expect(steps).toEqual(['answer', 'parade', undefined]);
    await table.playAgain();
    expect(studio.find('[data-rack="0"]').textContent).toContain('Games won 1 · $200');
  });

  it('reveals the answer after a give-up too, with no parade', async () => {
    await table.sit();
    table.play(11, 12);
    await table.giveUp();
    studio.settle();
    const steps = range(60).map(() => (studio.wait(200), studio.mark('step')));
    expect([...new Set(steps)]).toEqual(['sounds', 'answer', undefined]);
    expect(studio.find('[data-answer]').textContent).toBe(PUZZLE.answer);
  });

  it('shows a prize’s picture on its square and on the rack, and an emblem on a Wild', async () => {
    await table.open('/play?player=Ann&seed=1');
    const { prizes, wild } = boardOf(table.saved.deal);
    table.play(prizes[0].squares[0]);
    await studio.until(() => studio.all('[data-face="prize"] img').length === 1);
    const { src } = studio.find<HTMLImageElement>('[data-face="prize"] img');
    table.play(prizes[0].squares[1], wild[0]);
    expect(studio.find<HTMLImageElement>('[data-prize] img').src).toBe(src);
    expect(studio.find<HTMLImageElement>('[data-face="prize"] img').src).not.toBe(src);
  });

  for (const [name, prompt, verdict] of [
    ['Ann', 'Ann, call', 'Ann won'],
    ['Mom, Dad, Sam', 'Mom, Dad, Sam: call', 'Mom, Dad, Sam won $'],
    ['Ann & Bo', 'Ann & Bo, call', 'Ann & Bo won $'],
    ['Grandma Josephine the Great', 'Grandma…: call', 'Grandma… won'],
    ['The Owls', 'The Owls, call', 'The Owls won $'],
    ['The Boss', 'The Boss, call', 'The Boss won'],
    ['The Magnificent Seven', 'The Magnifice…: call', 'The Magnifice… won'],
    ['Team Thunderbolt', 'Team Thunderb…: call', 'Team Thunderb… won'],
  ]) {
    it(`speaks to and of ${name} in good English`, async () => {
      await table.open(`/play?player=${encodeURIComponent(name)}&seed=1`);
      expect(studio.text).toContain(prompt);
      table.play(...boardOf(table.saved.deal).prizes[0].squares);
      table.guess(table.saved.puzzle.answer);
      expect(studio.text).toContain(verdict);
    });
  }

  it('returns the focus to the board after a wrong guess', async () => {
    await table.sit();
    table.play(11, 12);
    table.guess('<b>no</b>');
    expect(studio.text).toContain('that’s not it');
    expect(studio.text).not.toContain('<b>no</b>');
    expect(document.activeElement?.hasAttribute('data-square')).toBeTrue();
  });

  it('keeps the answer box above a keyboard that covers the page', async () => {
    const visible = Object.assign(new EventTarget(), { pageTop: 0, height: innerHeight });
    spyOnProperty(window, 'visualViewport').and.returnValue(visible as VisualViewport);
    await table.sit();
    table.play(11, 12, 'Solve');
    const bottom = (selector: string) =>
      studio.find(selector).getBoundingClientRect().bottom + scrollY;
    const usual = bottom('app-console');
    visible.height = usual - 150;
    visible.dispatchEvent(new Event('resize'));
    studio.wait(0);
    expect(bottom('[aria-label="Your answer"]')).toBeLessThan(visible.height);
    studio.key('Escape');
    expect(bottom('app-console')).toBe(usual);
  });

  it('plays on when audio is refused', async () => {
    studio.providers = [
      { provide: NEW_AUDIO_CONTEXT, useValue: jasmine.createSpy().and.throwError('No') },
    ];
    await table.sit();
    table.play(11, 12);
    expect(table.rack(0)).toEqual(['A×1']);
  });

  it('plays on when storage is blocked, and says so once', async () => {
    studio.providers = [
      { provide: BROWSER_STORAGE, useValue: jasmine.createSpy().and.throwError('No') },
    ];
    await studio.load('/play?player=Ann');
    expect(studio.text).toContain('cannot save');
    studio.press('OK');
    table.play(1);
    expect(table.showing('prize')).toEqual([1]);
    expect(studio.text).not.toContain('cannot save');
  });

  it('says that storage is full, though a notice of damage was dismissed', async () => {
    studio.storage.setItem('concentration.seen', '{');
    await studio.load('/play?player=Ann', () => studio.text.includes('is damaged'));
    studio.press('OK');
    studio.storage.full = true;
    table.play(1);
    expect(studio.text).toContain('storage is full');
  });

  it('says when the puzzle cannot be fetched, and can try again', async () => {
    let online = false;
    const fetchFile = async (path: string) =>
      (await fetch(online ? `library/${path}` : 'none:')).text();
    studio.providers = [{ provide: FETCH_LIBRARY_FILE, useValue: fetchFile }];
    await studio.load('/play?player=Ann', () => studio.button('Try again'));
    expect(studio.text).toContain('Check your connection');
    online = true;
    studio.press('Try again');
    await studio.until(() => studio.phase === 'call');
  });

  it('deals the same board and puzzle for the same seed, whatever has been seen', async () => {
    await table.open('/play?player=Ann&seed=42');
    const first = table.saved;
    await table.open('/play?player=Cy&seed=42');
    expect(table.saved.deal).toEqual(first.deal);
    expect(table.saved.puzzle).toEqual(first.puzzle);
  });

  for (const [query, message] of [
    ['', 'names no players'],
    [
      'player=A&player=B&player=C&player=D&player=E',
      'names 5 players, and these rules are for 1, 2, 3, or 4',
    ],
    ['player=A&rules=1900', 'no “1900” rules'],
    ['player=Ann&player=ann', 'different names'],
    [`player=${'x'.repeat(41)}`, 'at most 40'],
    ['player=A&seed=abc', 'whole number'],
    ['player=A&puzzle=../x', 'no puzzle “../x”'],
  ]) {
    it(`explains the bad link ?${query}`, async () => {
      await studio.load(`/play?${query}`, () => studio.all('[role="alert"]').length);
      expect(studio.find('[role="alert"]').textContent).toContain(message);
      expect(studio.find('a').getAttribute('href')).toMatch(/^#?\/$/);
      expect(studio.storage.data('games') ?? []).toEqual([]);
    });
  }

  for (const name of ['W'.repeat(40), '👩‍👩‍👧 🎉', 'مريم', '<b>x</b>']) {
    it(`shows the name ${name} as text, within its rack`, async () => {
      await studio.load(`/play?player=${encodeURIComponent(name)}&player=%20`);
      expect(studio.all('[data-rack] h2').map((h2) => h2.textContent.trim())).toEqual([
        name,
        'Player 2',
      ]);
      for (const box of studio.all('[data-rack], main'))
        expect(box.scrollWidth).toBe(box.clientWidth);
    });
  }

  it('fits every prize’s name on a phone’s square, in whole words of at least 12 px', async () => {
    await table.sit();
    await document.fonts.load('12px "Studio text"');
    studio.find('.cabinet').style.setProperty('--board', '360px');
    const face = studio.find('.face.prize');
    face.style.overflowWrap = 'normal';
    const overflowing = [...REAL_PRIZES, ...GAG_PRIZES].filter(({ name }) => {
      face.textContent = name;
      return face.scrollWidth > face.clientWidth || face.scrollHeight > face.clientHeight;
    });
    expect(overflowing).toEqual([]);
    expect(parseFloat(getComputedStyle(face).fontSize)).toBeGreaterThanOrEqual(12);
  });
});
