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

/** The seat in control matches a pair of prizes and solves the puzzle. */
export function win() {
  withBoard(({ answer, prizes }) =>
    cy.get('[data-face="number"]').then((closed) => {
      const isClosed = (square: number) => closed.is(`[data-square="${square}"]`);
      call(...prizes.find(({ squares }) => squares.every(isClosed))!.squares);
      guess(answer);
    }),
  );
  phase('over').should('have.attr', 'data-outcome', 'won');
}

/** Starts the car round and pairs every car. */
export function winCar() {
  press('Start');
  storedOnce('games', ([game]) => game.bonus).then(([{ bonus }]) => {
    const cars: string[] = bonus.deal.cars;
    cars.forEach((car, place) => {
      const partner = cars.lastIndexOf(car);
      if (partner > place)
        for (const square of [place, partner]) cy.get(`[data-square="${square + 1}"]`).click();
    });
  });
  phase('over').should('have.attr', 'data-outcome', 'won');
}
