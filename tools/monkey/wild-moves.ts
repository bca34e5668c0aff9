import { Hands } from './hands';

/** A link to a file would leave the app. */
const CONTROLS = 'button, a[href^="#"], input, select, textarea, summary, label';
const BOXES = 'input.field, textarea';
const KEYS =
  'Tab Shift+Tab Enter Enter Space Escape Backspace ArrowUp ArrowDown ArrowLeft ArrowRight Home End 1 2 3 7 0 s p g r q m u o n w k PageDown PageUp Control+a Control+z';
const TEXTS = [
  'Ann',
  'I see you',
  'Better late than never\nHold your horses',
  '[bee]+4 / "u"',
  '[[ "+ - /',
  '   ',
  '<b>bold</b> &amp; {{ 1 }}',
  '100% a&b=c#d?(e);',
  'שרה 🎉 👩‍👩‍👧',
  'e\u0301\u202e\u200b',
  '__proto__',
  'constructor',
  '-1e999',
  'a,"b\tc',
  'long '.repeat(300),
];
const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 1280, height: 720 },
];

type Move = (hands: Hands) => Promise<unknown>;

async function typeSomething(hands: Hands): Promise<void> {
  await hands.click(BOXES);
  if (hands.random.below(2)) await hands.press('Control+a');
  await hands.type(hands.random.pick(TEXTS));
  if (hands.random.below(2)) await hands.press('Enter');
}

async function reload(hands: Hands): Promise<void> {
  hands.note('reload');
  await hands.page.reload();
}

async function travel(hands: Hands): Promise<void> {
  const way = hands.random.pick(['back', 'back', 'forward'] as const);
  hands.note(way);
  // `navigation` knows only this site's entries, so Back never leaves it.
  const possible = await hands.page.evaluate(
    `navigation.${way === 'back' ? 'canGoBack' : 'canGoForward'}`,
  );
  if (possible) await (way === 'back' ? hands.page.goBack() : hands.page.goForward());
}

async function changeOption(hands: Hands): Promise<void> {
  if (!(await hands.click('button[aria-label="Options"]'))) return;
  await hands.awaitDialog();
  await hands.click('label');
  await hands.press('Escape');
}

async function resize(hands: Hands): Promise<void> {
  const size = hands.random.pick(SIZES);
  hands.note(`resize to ${size.width} by ${size.height}`);
  await hands.page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await hands.page.setViewportSize(size);
}

async function changeMotion(hands: Hands): Promise<void> {
  const reducedMotion = hands.random.below(4) ? 'reduce' : 'no-preference';
  hands.note(`set reduced motion to ${reducedMotion}`);
  await hands.page.emulateMedia({ reducedMotion });
}

const WEIGHTED: readonly (readonly [number, Move])[] = [
  [16, (hands) => hands.click(CONTROLS)],
  [4, (hands) => hands.click(CONTROLS, 2)],
  [8, (hands) => hands.press(hands.random.pick(KEYS.split(' ')))],
  [5, typeSomething],
  [1, reload],
  [2, travel],
  [1, changeOption],
  [1, resize],
  [1, changeMotion],
];
const MOVES = WEIGHTED.flatMap(([weight, move]) => Array<Move>(weight).fill(move));

export async function wildMove(hands: Hands): Promise<void> {
  await hands.random.pick(MOVES)(hands);
}
