import { Board, boardOf } from '../../src/testing/board';
import { phase, press, storedOnce } from './page';

/** Reads the deal from the saved game: the page itself gives nothing away. */
export function withBoard(play: (board: Board & { answer: string }) => void) {
  phase('call');
  storedOnce('games', ([game]) => game.puzzle).then(([{ deal, puzzle }]) => {
    play({ ...boardOf(deal), answer: puzzle.answer });
  });
}

export function call(...squares: number[]) {
  for (const square of squares) {
    phase('call');
    cy.get(`[data-square="${square}"]`).click();
    cy.get(`[data-square="${square}"]`).should('not.have.attr', 'data-face', 'number');
  }
}

export function guess(text: string) {
  cy.get('[data-solve][aria-disabled="false"]');
  press('Solve');
  cy.get('[aria-label="Your answer"]').type(`${text}{enter}`);
}

export const line = (seat: number, prize: string) =>
  cy.get(`[data-rack="${seat}"] [data-prize="${prize}"]`);
