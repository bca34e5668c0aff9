import { SavedGame } from '../../src/app/data/games/saved-show';
import { boardOf } from '../../src/testing/board';
import { NARROW, WINDOW } from './driver';
import { Visitor } from './visitor';

async function call(visitor: Visitor, ...squares: number[]): Promise<void> {
  for (const square of squares) {
    await visitor.see('[data-phase="call"]');
    await visitor.click(`[data-square="${square}"][data-face="number"]`);
    await visitor.see(`[data-square="${square}"]:not([data-face="number"])`);
  }
}

/** Ann matches and misses; Bob matches, takes her prize, solves and starts the next game. */
export async function playGame(visitor: Visitor, name: string, settings: object): Promise<void> {
  await visitor.open('#/play?player=Ann&player=Bob&seed=42', settings);
  await visitor.see('[data-phase="call"][data-turn="0"]');
  const [{ deal }] = await visitor.stored<SavedGame[]>('games');
  const { prizes, take } = boardOf(deal);
  const [first, second, third] = prizes.map(({ squares }) => squares);
  const held = (seat: number): string =>
    `[data-rack="${seat}"] [data-prize=${JSON.stringify(prizes[0].name)}]`;

  await call(visitor, ...first);
  await visitor.see(held(0));
  await call(visitor, second[0], third[0]);
  await visitor.see('[data-phase="call"][data-turn="1"]');
  await visitor.see('[data-face="number"]', 28);

  const turn = (step: string, square: number, face: string): Promise<void> =>
    visitor.photographTurn(`${name}-${step}`, face, () => call(visitor, square));
  await turn('1-number-to-prize', second[0], 'prize');
  await visitor.photograph(`${name}-2-three-faces`);
  await turn('3-prize-to-puzzle', second[1], 'puzzle');

  await call(visitor, ...take.slice(0, 2));
  await visitor.see('[data-phase="transfer"]');
  await visitor.photograph(`${name}-4-transfer`);
  await visitor.resize(NARROW);
  await visitor.photograph(`${name}-4-upright`);
  await visitor.resize(WINDOW);
  await visitor.press(`Take ${prizes[0].name}`);
  await visitor.see(held(1));

  const [{ puzzle }] = await visitor.stored<SavedGame[]>('games');
  await visitor.press('Solve');
  await visitor.enter('[aria-label="Your answer"]', puzzle?.answer ?? '');
  await visitor.see('[data-phase="over"][data-outcome="won"]');
  await visitor.see('[data-face="puzzle"]', 30);
  await visitor.photograph(`${name}-5-solved`);
  await visitor.photographTurn(`${name}-6-puzzle-to-number`, 'number', () =>
    visitor.press('Play again'),
  );
  await visitor.see('[data-phase="call"]');
  await visitor.see('[data-face="number"]', 30);
}
