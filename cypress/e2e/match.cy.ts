import { win, winCar } from '../support/game';
import { expectAccessible, open, phase, press } from '../support/page';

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
    winCar();
    expectAccessible();
    press('Play again');
    cy.get('[data-square]').should('have.length', 30);
    cy.get('[data-rack="0"]').should('contain', 'Games won 2').find('.won').should('not.exist');
    cy.visit('#/records');
    cy.contains('Computer (easy)');
  });
});
