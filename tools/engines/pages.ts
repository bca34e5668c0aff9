import { Visitor } from './visitor';

const CARD_GAMES = {
  twist: '#/twist?mode=classic&level=1&seed=1',
  junior: '#/junior?cards=8&seed=1',
};

/** Everything but the main game, each taken one step past its first screen. */
export async function visitPages(visitor: Visitor): Promise<void> {
  await visitor.open('#/');
  await visitor.see('app-home nav');
  await visitor.photograph('page-home');
  await visitor.press('Options');
  await visitor.see('dialog[open] input');
  await visitor.photograph('page-options');
  await visitor.press('Close');
  await visitor.see('body:not(:has(dialog[open]))');

  await visitor.open('#/workshop');
  await visitor.enter('.phrase input', 'Happy birthday Grandma');
  await visitor.see('.candidates img', 3);
  await visitor.photograph('page-workshop');

  for (const [name, link] of Object.entries(CARD_GAMES)) {
    await visitor.open(link);
    await visitor.press('Start');
    await visitor.see('[data-phase="call"]');
    await visitor.click('[data-card="2"][data-face="down"]');
    await visitor.see('[data-card="2"][data-face="up"]');
    await visitor.photograph(`page-${name}`);
  }

  await visitor.open('#/echo?seed=1');
  const pad = await visitor.glimpse('[data-lit="true"]', 'data-pad', () => visitor.press('Start'));
  await visitor.see('[data-phase="call"]');
  await visitor.click(`[data-pad="${pad}"]`);
  await visitor.see('[data-score="1"]');
  await visitor.photograph('page-echo');
}
