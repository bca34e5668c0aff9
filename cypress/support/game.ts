import { phase, press, stored } from './page';

export interface Board {
  answer: string;
  wild: number[];
  take: number[];
  forfeit: number[];
  prizes: { name: string; squares: number[] }[];
}

/** Reads the deal from the saved game: the page itself gives nothing away. */
export function withBoard(play: (board: Board) => void) {
  phase('call');
  stored('games').then(([{ deal, puzzle }]) => {
    const labels: string[] = deal.squares.map((square) => square.prize?.name ?? square.kind);
    const find = (label: string) =>
      labels.flatMap((other, index) => (other === label ? [index + 1] : []));
    const names = [...new Set(labels)].filter(
      (label) => !['wild', 'take', 'forfeit'].includes(label),
    );
    play({
      answer: puzzle.answer,
      wild: find('wild'),
      take: find('take'),
      forfeit: find('forfeit'),
      prizes: names.map((name) => ({ name, squares: find(name) })),
    });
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
