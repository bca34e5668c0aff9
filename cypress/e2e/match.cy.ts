import { call, guess, withBoard } from '../support/game';
import { expectAccessible, open, phase, press, stored } from '../support/page';

function win() {
  withBoard(({ answer, prizes }) =>
    cy.get('[data-face="number"]').then((closed) => {
      const isClosed = (square: number) => closed.is(`[data-square="${square}"]`);
      call(...prizes.find(({ squares }) => squares.every(isClosed))!.squares);
      guess(answer);
    }),
  );
  phase('over').should('have.attr', 'data-outcome', 'won');
}

describe('a match against the computer', () => {
  it('is won in two games, and ends with a car', () => {
    open('#/play?player=Ann&computer=easy&match=1&seed=11');
    win();
    press('Next game');
    cy.contains('Computer is thinking');
    phase('call', 60_000).should('have.attr', 'data-turn', '0');
    win();
    cy.contains('and the match!');

    press('Car round');
    cy.contains('button', 'Start');
    expectAccessible();
    press('Start');
    stored('car').then(({ attempts: [{ round }] }) => {
      const cars: string[] = round.deal;
      cars.forEach((car, place) => {
        const partner = cars.lastIndexOf(car);
        if (partner > place)
          for (const square of [place, partner]) cy.get(`[data-square="${square + 1}"]`).click();
      });
    });
    phase('over').should('have.attr', 'data-outcome', 'won');
    expectAccessible();
    press('Play again');
    cy.get('[data-square]').should('have.length', 30);
    cy.get('[data-rack="0"]').should('contain', 'Games won 2').find('.won').should('not.exist');
    cy.visit('#/records');
    cy.contains('Computer (easy)');
  });
});
