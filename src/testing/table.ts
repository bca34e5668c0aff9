import { FRESH_TALLY } from '../engine/game/series';
import { Deal } from '../engine/game/state';
import { Move, TIDY, dealOf } from './deals';
import { Studio } from './studio';

export const PUZZLE = {
  id: 'test',
  answer: "It's 4 o'clock",
  rebus: '[eye]+ts 4 / [oak]+[lock]',
  category: 'Tests',
  difficulty: 'easy',
  accepted: [],
  nearWords: [],
};

/** Plays Concentration in a studio, on a deal that the spec knows. */
export class Table {
  constructor(private readonly studio: Studio) {}

  async sit(deal: Deal = dealOf(TIDY), link: object = {}, query = '') {
    const players = ['Ann', 'Bob'].slice(0, deal.players);
    const tallies = players.map(() => FRESH_TALLY);
    this.studio.storage.put('games', [
      {
        id: 'test',
        link: { players, ...link },
        gamesBefore: 0,
        tallies,
        deal,
        puzzle: PUZZLE,
        actions: [],
      },
    ]);
    await this.studio.load(`/play?${players.map((name) => `player=${name}`).join('&')}${query}`);
  }

  tap(...squares: number[]) {
    squares.forEach((square) => this.studio.click(`[data-square="${square}"]`));
  }

  /** A number calls that square, a string presses that button; each is played out. */
  play(...moves: Move[]) {
    for (const move of moves) {
      if (typeof move === 'number') this.tap(move);
      else this.studio.press(move);
      this.studio.settle();
    }
  }

  async guess(text: string) {
    const actions = this.saved.actions.length;
    this.studio.press('Solve');
    this.studio.find<HTMLInputElement>('[aria-label="Your answer"]').value = text;
    this.studio.press('Solve');
    await this.studio.until(() => this.saved.actions.length > actions);
    this.studio.settle();
  }

  async giveUp() {
    this.studio.press('Give up');
    this.studio.press('Yes, give up');
    await this.studio.until(() => !this.studio.page.querySelector('dialog'));
  }

  async playAgain() {
    this.studio.press('Play again');
    this.studio.wait(2000);
    await this.studio.until(() => this.studio.phase === 'call');
  }

  get saved() {
    return this.studio.storage.data('games')[0];
  }

  showing(face: string) {
    return this.studio
      .all(`[data-face="${face}"]`)
      .map((square) => Number(square.dataset['square']));
  }

  rack(seat: number) {
    return this.studio
      .all(`[data-rack="${seat}"] [data-prize]`)
      .map(({ dataset }) => `${dataset['prize']}×${dataset['count']}`);
  }
}
