import { TestBed } from '@angular/core/testing';
import { SAVED_GAMES, SavedGame } from '../app/data/games/saved-show';
import { LibraryService } from '../app/data/library/library.service';
import { FRESH_TALLY } from '../engine/show/standings';
import { Deal } from '../engine/rounds/wall/state';
import { Move, PUZZLE, TIDY, dealOf } from './deals';
import { TestApp } from './test-app';

export function savedGame(deal: Deal, link: object = {}, more: Partial<SavedGame> = {}): SavedGame {
  const players = ['Ann', 'Bob', 'Cy', 'Di'].slice(0, deal.carried.length);
  const tallies = players.map(() => FRESH_TALLY);
  const game = {
    id: 'test',
    gamesBefore: 0,
    tallies,
    deal,
    puzzle: PUZZLE,
    actions: [],
    playedAt: 0,
  };
  return { ...game, link: { players, ...link }, ...more };
}

/** Plays Concentration in a `TestApp`, on a deal that the spec knows. */
export class TestWall {
  constructor(private readonly app: TestApp) {}

  async sit(deal: Deal = dealOf(TIDY), link: object = {}, query = '') {
    const game = savedGame(deal, link);
    this.app.storage.put('games', [game], SAVED_GAMES.version);
    await this.open(`/play?${game.link.players.map((name) => `player=${name}`).join('&')}${query}`);
  }

  /** Loads a game's page, and waits until its puzzle has arrived too. */
  async open(url: string) {
    await this.app.load(url, () => this.app.phase);
    await this.arrived();
  }

  /** The puzzle is marked as seen once its art is in hand. With the judge here too, no guess waits. */
  async arrived() {
    await this.app.until(
      () => this.saved?.puzzle && this.app.storage.data('seen')?.at(-1) === this.saved.puzzle.id,
    );
    await TestBed.inject(LibraryService).artwork(this.saved.puzzle.rebus);
    await TestBed.inject(LibraryService).judge();
    await this.app.until(() => true);
  }

  tap(...squares: number[]) {
    squares.forEach((square) => this.app.click(`[data-square="${square}"]`));
  }

  /** A number calls that square, a string presses that button; each is played out. */
  play(...moves: Move[]) {
    for (const move of moves) {
      if (typeof move === 'number') this.tap(move);
      else this.app.press(move);
      this.app.settle();
    }
  }

  guess(text: string) {
    this.app.press('Solve');
    this.app.find<HTMLInputElement>('[aria-label="Your answer"]').value = text;
    this.app.press('Solve');
    this.app.settle();
  }

  async giveUp() {
    this.app.press('Give up');
    this.app.press('Yes, give up');
    await this.app.until(() => !this.app.page.querySelector('dialog'));
  }

  async playAgain(button = 'Play again') {
    const last = this.saved.id;
    this.app.press(button);
    await this.app.until(() => this.saved.id !== last);
    this.app.wait(2000);
    await this.arrived();
  }

  get saved() {
    return this.app.storage.data('games')?.[0];
  }

  showing(face: string) {
    return this.app.all(`[data-face="${face}"]`).map((square) => Number(square.dataset['square']));
  }

  rack(seat: number) {
    return this.app
      .all(`[data-rack="${seat}"] [data-prize]`)
      .map(({ dataset }) => `${dataset['prize']}×${dataset['count']}`);
  }
}
